<!-- @component Chooses a board: a built-in one, an example, or a board file. Keep `board` in `$state.raw`. -->
<script lang="ts">
  import { BOARDS, type Board, type BoardName } from '@freehold/engine';
  import { EXAMPLES } from '@freehold/formats';
  import { plural, t } from '@freehold/i18n';
  import { BOARD_CAPTIONS, type Caption } from '@freehold/narration';
  import { onMount } from 'svelte';
  import { fetchExample } from '$lib/files/examples.ts';
  import FilePicker from '$lib/files/FilePicker.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import ChoiceGroup from '$lib/kit/ChoiceGroup.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Thumbnail from '$lib/kit/Thumbnail.svelte';

  interface Offered {
    readonly board: Board;
    readonly caption: Caption;
  }

  let { board = $bindable() }: { board: Board } = $props();
  const group = $props.id();

  const BUILT_IN = (Object.keys(BOARDS) as BoardName[]).map((name): Offered => ({
    board: BOARDS[name],
    caption: BOARD_CAPTIONS[name],
  }));

  let examples = $state.raw<Offered[]>([]);
  let own = $state.raw<Board | null>(null);
  let refusal = $state<string | null>(null);

  const isSame = (a: Board, b: Board): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

  const known = $derived([...BUILT_IN, ...examples]);
  const isKnown = (one: Board): boolean => known.some((choice) => isSame(choice.board, one));
  const offered = $derived.by((): Offered[] => {
    if (!own || isKnown(own)) return known;
    const help = t`From your file: ${plural(own.squares.length, '# square', '# squares')}.`;
    return [...known, { board: own, caption: { label: own.name, help } }];
  });

  // A board from a file stays on offer after another is chosen.
  $effect.pre(() => {
    if (!isKnown(board)) own = board;
  });

  async function read(file: File): Promise<Board | string> {
    const found = await (await import('$lib/files/read-files.ts')).readBoardFile(file);
    return found.kind === 'board' ? found.board : found.message;
  }

  async function pick([file]: File[]): Promise<void> {
    const found = await read(file);
    refusal = typeof found === 'string' ? found : null;
    if (typeof found !== 'string') board = found;
  }

  async function loadExamples(): Promise<void> {
    const boards = EXAMPLES.filter(({ kind }) => kind === 'board').map(async (example) => {
      const found = await read(await fetchExample(example));
      return typeof found === 'string'
        ? []
        : [{ board: found, caption: { label: example.title, help: example.description } }];
    });
    examples = (await Promise.all(boards)).flat();
  }

  // Without the examples, as when the server is out of reach, the other boards are still there to choose.
  onMount(() => void loadExamples().catch(() => {}));
</script>

<div class="stack">
  <ChoiceGroup label={t`Board`}>
    {#each offered as { board: choice, caption } (choice)}
      <Choice {group} {caption} checked={isSame(choice, board)} onchange={() => (board = choice)}>
        {#snippet art()}
          <Thumbnail
            colors={choice.squares.map((square) =>
              square.kind === 'street'
                ? choice.groups.find(({ id }) => id === square.group)?.color
                : undefined,
            )}
          />
        {/snippet}
      </Choice>
    {/each}
  </ChoiceGroup>
  <div class="row">
    <FilePicker size="small" invitation={t`Drop a board file to use it`} onpick={pick}>
      {t`Use a board file`}
    </FilePicker>
    <span class="muted fine">{t`YAML or JSON, with your own streets and cards.`}</span>
  </div>
  {#key refusal}{#if refusal}<div {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}>
        <Notice tone="danger">{refusal}</Notice>
      </div>{/if}{/key}
</div>
