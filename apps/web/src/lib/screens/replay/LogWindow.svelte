<!-- @component The part of a log that is near the cursor, or near where it has been scrolled to. Each step is a button. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { LogLine } from '@freehold/narration';
  import type { FilteredLog } from '@freehold/replay';
  import { tick, untrack } from 'svelte';
  import { seatInk } from '$lib/kit/seat-colors.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
  import { soon } from '$lib/kit/soon.ts';
  import StepRow from './StepRow.svelte';
  import type { Study } from './study.svelte.ts';

  let { study, log }: { study: Study; log: FilteredLog } = $props();

  /** In pixels: about the least that a line takes, and how near to an end the scrolling must come to bring more. */
  const LINE = 19;
  const EDGE = 48;
  const LAG_MS = 60;

  let box: HTMLElement;
  let height = $state(0);
  let anchor = $state(untrack(() => study.view.step));

  const step = $derived(study.view.step);
  const layout = $derived(study.view.state.layout);
  const cast = $derived({ layout });
  /** More than a boxful on each side, or bringing lines at one end would at once call for more at the other. */
  const reach = $derived(Math.max(30, Math.ceil((height + 2 * EDGE) / LINE)));
  const { lines, hasEarlier, hasLater } = $derived(log.around(anchor, reach));
  const steps = $derived(lines.filter((line, place) => line.step !== lines[place - 1]?.step));
  const nearest = $derived((steps.findLast((line) => line.step <= step) ?? steps[0])?.step);

  const isDrawn = $derived(
    (!hasEarlier || step > steps[0].step) && (!hasLater || step < steps[steps.length - 1].step),
  );

  const linesOf = (first: LogLine): LogLine[] => lines.filter((line) => line.step === first.step);
  const rowOf = (number: number): HTMLElement | null => box?.querySelector(`[data-step="${number}"]`);

  /** Draws the lines around another step, and leaves that step's row where it is on screen. */
  async function moveAnchor(to: number, held = to): Promise<void> {
    const before = rowOf(held)?.getBoundingClientRect().top;
    anchor = to;
    await tick();
    const after = rowOf(held)?.getBoundingClientRect().top;
    if (before !== undefined && after !== undefined) box.scrollTop += after - before;
  }

  async function reveal(): Promise<void> {
    if (!isDrawn) await moveAnchor(step);
    const row = rowOf(nearest);
    if (!row) return;
    const { scrollTop, clientHeight } = box;
    const [top, bottom] = [row.offsetTop - scrollTop, row.offsetTop + row.offsetHeight - scrollTop];
    if (top < 0 || bottom > clientHeight - 24) box.scrollTop = row.offsetTop - clientHeight * 0.35;
    if (box.contains(document.activeElement)) row.focus({ preventScroll: true });
  }

  function scrolled(): void {
    const { scrollTop, clientHeight, scrollHeight } = box;
    if (hasEarlier && scrollTop < EDGE) void moveAnchor(steps[0].step);
    else if (hasLater && scrollHeight - scrollTop - clientHeight < EDGE)
      void moveAnchor(steps[steps.length - 1].step);
  }

  // New lines cost more than all the rest of a seek, so the board is drawn first and they follow.
  const revealSoon = soon(reveal, LAG_MS);
  $effect(() => {
    void [step, height];
    if (untrack(() => isDrawn)) void untrack(reveal);
    else revealSoon();
  });
</script>

<div class="window" bind:this={box} bind:clientHeight={height} onscroll={scrolled}>
  <ol class="plain-list" aria-label={t`Log`}>
    {#each steps as first (first.step)}
      <StepRow {study} step={first.step} isTabStop={first.step === nearest}>
        <span class="lines">
          {#each linesOf(first) as { key, phrase, fact, seats } (key)}
            <span
              class={{ eyebrow: fact?.type === 'round-started' }}
              style:--seat={seats.length > 0 ? seatInk(seats[0]) : null}
            >
              <Sentence {phrase} {cast} />
            </span>
          {/each}
        </span>
      </StepRow>
    {/each}
  </ol>
</div>

<style>
  .window {
    position: relative;
    flex: 1;
    overflow-y: auto;
    overflow-anchor: none;
    border-top: 1px solid var(--line);
    contain: strict;
  }
  .lines {
    flex: 1;
    min-width: 0;
  }
  .lines > span {
    display: block;
    padding-left: var(--space-2);
    border-left: 2px solid color-mix(in srgb, var(--seat, transparent) 55%, transparent);
  }
</style>
