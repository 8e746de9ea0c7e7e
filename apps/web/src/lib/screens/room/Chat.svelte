<!-- @component A room's chat, with the newest line in view at the bottom. It fills its parent. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { MAX_CHAT_LENGTH } from '@freehold/protocol';
  import { describeChatLine } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import { seatInk } from '$lib/kit/seat-colors.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit }: { visit: Visit } = $props();

  let failure = $state<string | null>(null);
  const { chat, room } = $derived(visit.status);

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
        {const { name, text } = $derived(said)}
        <p class={{ notice: name === null }}>
          {#if name === null}
            <Sentence phrase={describeChatLine(said, room)} />
          {:else}
            <bdi class="name" style:color={inkOf(name)}>{name}</bdi>
            <bdi>{text}</bdi>
          {/if}
        </p>
      {:else}
        <p class="notice">{t`Nobody has said anything yet.`}</p>
      {/each}
      {#if failure}<p class="failure" role="alert">{failure}</p>{/if}
    </div>
  </div>
  {#if room?.you !== null}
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
