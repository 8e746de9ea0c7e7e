<!-- @component The replay page before it has a game: a file to open, the saved games, and the examples. -->
<script lang="ts">
  import { EXAMPLES } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import { onMount } from 'svelte';
  import FilePicker from '$lib/files/FilePicker.svelte';
  import { goToReplay } from '$lib/files/go-to-replay.ts';
  import { sourceIn } from '$lib/files/replay-source.ts';
  import SaveList from '$lib/files/saves/SaveList.svelte';
  import { listSaves, type SaveSummary } from '$lib/files/saves/saves.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import Notice from '$lib/kit/Notice.svelte';

  /** `problem` is why the game that was asked for did not open. */
  let { problem }: { problem: string | null } = $props();

  let isReading = $state(false);
  let saves = $state.raw<SaveSummary[]>([]);
  onMount(async () => void (saves = await listSaves().catch(() => [])));
  const examples = EXAMPLES.filter(({ kind }) => kind !== 'board').toSorted((a, b) =>
    b.kind.localeCompare(a.kind),
  );

  async function open(files: File[]): Promise<void> {
    [problem, isReading] = [null, true];
    await sourceIn(files)
      .then(({ record, ...about }) => goToReplay(record, 0, about))
      .catch((error: Error) => (problem = error.message));
    isReading = false;
  }
</script>

<div class="stack" style:--gap="var(--space-6)">
  <section class="opening card row">
    <div class="stack">
      <h1>{t`Replay a game`}</h1>
      <p class="muted">
        {t`Step through it, search its log, watch the statechart follow, and take any seat to play on from any step.`}
      </p>
    </div>
    <div class="pick fine">
      <FilePicker variant="primary" size="large" invitation={t`Drop it to replay it`} onpick={open}>
        {t`Open a file`}
      </FilePicker>
      <p class="muted" role="status">
        {isReading ? t`Reading…` : t`Or drop a record or a position file here.`}
      </p>
    </div>
    {#if problem}<div class="problem"><Notice tone="danger">{problem}</Notice></div>{/if}
  </section>

  {#if saves.length > 0}
    <section class="stack">
      <h2>{t`Your games`}</h2>
      <SaveList {saves} hrefOf={({ id }) => linkTo(`/replay?save=${id}`)} />
    </section>
  {/if}
  <section class="stack">
    <h2>{t`Examples`}</h2>
    <ul class="plain-list">
      {#each examples as example (example.file)}
        <li>
          <a class="card" href={linkTo(`/replay?example=${example.file}`)}>
            <Icon name={example.kind === 'record' ? 'play' : 'dice'} size={24} />
            <span><b>{example.title}</b><span class="muted">{example.description}</span></span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
</div>

<style>
  .opening {
    gap: var(--space-5) var(--space-7);
    padding: clamp(20px, 4vw, 40px);
  }
  .opening > .stack {
    flex: 1 1 320px;
    --gap: var(--space-2);
  }
  .pick {
    display: grid;
    gap: var(--space-2);
  }
  .problem {
    flex-basis: 100%;
    min-width: 0;
  }
  section.stack {
    --gap: var(--space-3);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 220px), 1fr));
    gap: var(--space-3);
  }
  a {
    display: flex;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-4);
    text-decoration: none;
    transition: box-shadow var(--quick);
  }
  a:hover {
    box-shadow: var(--shadow-2);
  }
  a .muted {
    display: block;
    font-size: var(--text-sm);
  }
</style>
