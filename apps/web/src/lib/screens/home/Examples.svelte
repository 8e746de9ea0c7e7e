<!-- @component The examples, and files of one's own, with what came of opening them. -->
<script lang="ts">
  import { EXAMPLES, type Example } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import { goto } from '$app/navigation';
  import { fetchExample } from '$lib/files/examples.ts';
  import FilePicker from '$lib/files/FilePicker.svelte';
  import { linkTo } from '$lib/kit/address.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import type { IconName } from '$lib/kit/icons.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import type { Outcome } from './outcome.ts';
  import Section from './Section.svelte';

  const KINDS: Record<Example['kind'], { invitation: string; icon: IconName }> = {
    position: { invitation: t`Play this position`, icon: 'dice' },
    record: { invitation: t`Watch the replay`, icon: 'eye' },
    board: { invitation: t`Set up this board`, icon: 'home' },
  };
  /** The cards are dressed as deeds, in colours that dark lettering can be read on. */
  const BANDS = ['#f2a03d', '#f08a7c', '#f3d34e', '#a8d8f0', '#7fcf9f', '#e9a0cc'];

  /** Lists any games that were added, which moves what follows them. */
  let { refresh }: { refresh: () => Promise<void> } = $props();

  let outcomes = $state.raw<Outcome[]>([]);
  let opening = $state(false);

  async function open(getFiles: () => File[] | Promise<File[]>, title?: string): Promise<void> {
    if (opening) return;
    opening = true;
    outcomes = [];
    try {
      const [{ openFiles }, files] = await Promise.all([import('./open-files.ts'), getFiles()]);
      const told = await openFiles(files, title);
      await refresh();
      outcomes = told;
    } catch {
      outcomes = [{ tone: 'danger', text: t`That did not load. Check the connection, and try again.` }];
    }
    opening = false;
  }

  function openExample(example: Example): Promise<void> {
    if (example.kind === 'record') return goto(linkTo(`/replay?example=${example.file}`));
    return open(async () => [await fetchExample(example)], example.title);
  }
</script>

<Section title={t`Examples`} note={t`Or drop a record, a position or a board of your own on this page.`}>
  {#snippet action()}<FilePicker onpick={(files) => open(() => files)}>{t`Open a file`}</FilePicker>{/snippet}
  {#if outcomes.length > 0}
    <div class="stack outcomes" {@attach (notices) => notices.scrollIntoView({ block: 'nearest' })}>
      {#each outcomes as { tone, text }, place (place)}<Notice {tone}>{text}</Notice>{/each}
    </div>
  {/if}
  <ul class="plain-list" aria-busy={opening}>
    {#each EXAMPLES as example, place (example.file)}
      {const { invitation, icon } = $derived(KINDS[example.kind])}
      <li>
        <button class="card fine" onclick={() => openExample(example)}>
          <b class="centred" style:background={BANDS[place % BANDS.length]}>{example.title}</b>
          <span class="muted">{example.description}</span>
          <span class="invitation line"><Icon name={icon} size={16} />{invitation}</span>
        </button>
      </li>
    {/each}
  </ul>
</Section>

<style>
  .outcomes {
    --gap: var(--space-2);
    scroll-margin: var(--space-7);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: clamp(10px, 1.2vw, 16px);
  }
  [aria-busy='true'] button {
    cursor: progress;
  }
  button {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 10px;
    width: 100%;
    height: 100%;
    padding: var(--space-2) var(--space-2) 0;
    border-radius: 12px;
    transition:
      translate var(--calm) var(--ease),
      rotate var(--calm) var(--ease),
      box-shadow var(--calm);
  }
  button:hover {
    translate: 0 -4px;
    rotate: -1deg;
    box-shadow: var(--shadow-2);
  }
  b {
    min-height: 62px;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-sm);
    color: #26231c;
    font: 650 1.05rem / 1.15 var(--font-display);
    box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.18);
    text-wrap: balance;
  }
  .muted {
    padding-inline: var(--space-1);
    text-wrap: balance;
  }
  .invitation {
    justify-content: center;
    gap: 5px;
    padding-block: 10px;
    border-top: 1px solid var(--line);
    color: var(--accent);
    font-weight: 650;
  }
  @media (max-width: 560px) {
    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
