<!-- @component Tells a screen reader what has happened, and then what is to be decided. -->
<script lang="ts">
  import { t, textOf } from '@freehold/i18n';
  import { describeMove, describeWait, linesAt } from '@freehold/narration';
  import type { TableChange, TableView } from '@freehold/table';
  import { describeTimeUp } from '@freehold/views';
  import { onMount } from 'svelte';
  import { useScreen } from './screen.svelte.ts';

  /** Of a long run of skipped entries, only the end is read out. */
  const MOST_ENTRIES = 12;
  const KEPT = 6;

  const screen = useScreen();
  let messages: { id: number; text: string }[] = $state.raw([]);

  function news({ record, state, settings, redoes }: TableView, change: TableChange): string[] {
    if (change.kind !== 'appended') return redoes ? [t`Took back ${describeMove(state, redoes)}.`] : [];
    const count = Math.min(change.entries.length, MOST_ENTRIES);
    const places = Array.from({ length: count }, (_, place) => record.entries.length - count + place);
    return places.flatMap((place) => linesAt(record, place, settings)).map(({ phrase }) => textOf(phrase));
  }

  function announce(text: string): void {
    if (text) messages = [...messages.slice(1 - KEPT), { id: (messages.at(-1)?.id ?? 0) + 1, text }];
  }

  onMount(() => {
    let called = describeTimeUp(screen.table.view());
    return screen.table.subscribe((view, change) => {
      const before = called;
      called = describeTimeUp(view);
      if (called && !before) announce(called);
      if (change.kind === 'status') return;
      const prompt = view.deciding === null ? [] : [textOf(describeWait(view.state))];
      announce([...news(view, change), ...prompt].join(' '));
    });
  });
</script>

<div
  class="visually-hidden"
  role="log"
  aria-live="polite"
  aria-relevant="additions"
  aria-label={t`Announcements`}
>
  {#each messages as { id, text } (id)}<p>{text}</p>{/each}
</div>
