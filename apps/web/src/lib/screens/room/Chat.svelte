<!-- @component A room's chat, with the newest line in view at the bottom. It fills its parent. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { MAX_CHAT_LENGTH } from '@freehold/protocol';
  import { chatOf, describeChatLine, obstacleToChat, report } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import { seatInk } from '$lib/kit/seat-colors.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit }: { visit: Visit } = $props();

  let failure = $state<string | null>(null);
  /** The line that is being asked about, and what came of that. */
  let flagged = $state<{ line: number; outcome?: string } | null>(null);
  const { room } = $derived(visit.status);
  const chat = $derived(chatOf(visit.status));
  const obstacle = $derived(room && obstacleToChat(room));
  const ownName = $derived(room?.seats[room.you ?? -1]?.name);

  async function reportLine(line: number): Promise<void> {
    flagged = { line, outcome: '' };
    flagged = { line, outcome: await report(visit.client, { line }).catch(({ message }: Error) => message) };
  }

  $effect(() => {
    visit.lastRead = chat.at(-1)?.line ?? 0;
  });

  function inkOf(name: string): string | null {
    const seat = room?.seats.findIndex((one) => one.name === name) ?? -1;
    return seat < 0 ? null : seatInk(seat);
  }

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = visit.unsent;
    if (text.trim() === '') return;
    [visit.unsent, failure] = ['', null];
    await visit.client.act({ action: 'say', text }).catch(({ message }: Error) => {
      visit.unsent ||= text;
      failure = message;
    });
  }
</script>

<div class="chat column">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="lines scrolls" role="log" aria-label={t`Chat`} tabindex="0">
    <div>
      {#each chat as said (said.line)}
        {const { name, text, line } = $derived(said)}
        <p class={{ notice: name === null }}>
          {#if name !== null && name !== ownName}
            <Tool
              class="flag"
              icon="flag"
              label={t`Report or mute ${name}`}
              aria-expanded={flagged?.line === line}
              onclick={() => (flagged = flagged?.line === line ? null : { line })}
            />
          {/if}
          {#if name === null}
            <Sentence phrase={describeChatLine(said, room)} />
          {:else}
            <bdi class="name" style:color={inkOf(name)}>{name}</bdi>
            <bdi>{text}</bdi>
          {/if}
        </p>
        {#if flagged?.line === line && name !== null}
          <div class="row asking">
            {#if flagged.outcome === undefined}
              <Button size="small" onclick={() => reportLine(line)}>{t`Report this line`}</Button>
            {:else}
              <p class="notice">{flagged.outcome}</p>
            {/if}
            <Button size="small" onclick={() => visit.client.ignore(name, true)}>{t`Mute for me`}</Button>
          </div>
        {/if}
      {:else}
        {#if !obstacle}<p class="notice">{t`Nobody has said anything yet.`}</p>{/if}
      {/each}
      {#if failure}<p class="failure" role="alert">{failure}</p>{/if}
    </div>
  </div>
  {#if obstacle}
    <p class="notice closed">{obstacle}</p>
  {:else}
    <form onsubmit={send}>
      <input
        aria-label={t`Say something`}
        placeholder={t`Say something`}
        dir="auto"
        autocomplete="off"
        maxlength={MAX_CHAT_LENGTH}
        bind:value={visit.unsent}
      />
      <Button type="submit" icon="arrow" label={t`Send`} />
    </form>
  {/if}
</div>

<style>
  .chat {
    height: 100%;
  }
  .lines {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    padding: var(--space-2) var(--space-3);
  }
  p {
    padding-block: 2px;
    overflow: hidden;
  }
  p :global(.flag) {
    --control: 32px;
    float: inline-end;
    opacity: 0.55;
  }
  @media (hover: hover) {
    p:not(:hover) :global(.flag:not(:focus-visible, [aria-expanded='true'])) {
      opacity: 0;
    }
  }
  .asking {
    --gap: var(--space-1);
    padding-bottom: var(--space-2);
  }
  .closed {
    flex: none;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
  }
  .name {
    margin-inline-end: 2px;
    font-weight: 700;
  }
  .notice,
  .failure {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .failure {
    color: var(--danger);
  }
  form {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2);
    border-top: 1px solid var(--line);
  }
  input {
    flex: 1;
  }
</style>
