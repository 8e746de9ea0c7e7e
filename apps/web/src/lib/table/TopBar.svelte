<!-- @component The menu, the game's name, round and time, and undo, redo and pause where the table has them. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeMove, describeRound } from '@freehold/narration';
  import Button from '$lib/kit/Button.svelte';
  import { useScreen } from './screen.svelte.ts';
  import TimeLeft from './TimeLeft.svelte';

  let { title }: { title: string } = $props();

  const screen = useScreen();
  const { view, table } = $derived(screen);

  const { state, undoes, redoes } = $derived(view);

  /** Where room is short, a title of more letters is set smaller, so that two lines of it fit. */
  const LONG_TITLE = 20;
</script>

<header>
  <Button variant="quiet" icon="menu" label={t`Menu`} onclick={() => screen.open({ kind: 'menu' })} />
  <div>
    <h1 class={{ long: title.length > LONG_TITLE }} dir="auto" {title}>{title}</h1>
    <p class="muted figure">
      <span class="truncated">{describeRound(screen.animator.state)}</span><TimeLeft />
    </p>
  </div>
  {#if view.features.undo}
    <Button
      variant="quiet"
      data-repeats
      icon="undo"
      label={undoes ? t`Undo ${describeMove(state, undoes)}` : t`Undo`}
      disabledBecause={undoes ? null : t`There is no decision to take back.`}
      onclick={() => table.undo()}
    />
    <Button
      variant="quiet"
      data-repeats
      icon="redo"
      label={redoes ? t`Redo ${describeMove(state, redoes)}` : t`Redo`}
      disabledBecause={redoes ? null : t`No decision has been taken back.`}
      onclick={() => table.redo()}
    />
  {/if}
  {#if screen.canPause}
    <Button
      variant="quiet"
      icon="pause"
      label={view.timer && view.features.skip ? t`Pause the game` : t`Pause the computer players`}
      aria-pressed={screen.paused}
      onclick={() => screen.togglePause()}
    />
  {/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    container-type: inline-size;
  }
  div {
    flex: 1;
    min-width: 0;
    padding-inline: var(--space-1);
  }
  h1 {
    display: -webkit-box;
    overflow: hidden;
    font-size: clamp(0.9rem, 4.7cqw, 1.1rem);
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @media (max-width: 420px) {
    .long {
      font-size: 0.82rem;
      line-height: 1.1;
    }
  }
  p {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: var(--text-xs);
    line-height: 1.2;
  }
  @media (pointer: fine) {
    header {
      --control: 33px;
    }
  }
</style>
