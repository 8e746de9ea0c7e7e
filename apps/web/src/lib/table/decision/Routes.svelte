<!-- @component The squares that the speed die offers: a button for each of a bus's, and a list for a triple's. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { nameOf } from '@freehold/narration';
  import type { RoutesView } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import { useScreen } from '../screen.svelte.ts';

  let { routes, areFew }: RoutesView = $props();
  const screen = useScreen();
  const { squares } = $derived(screen.state.board);
  const pointed = $derived(routes.find(({ square }) => square === screen.pointed));
</script>

{#if areFew}
  <div class="few">
    {#each routes as { square, steps, action, effect, tone } (square)}
      <Button data-command="move" onclick={() => screen.act(action)}>
        <span class="route">
          <b class="steps figure centred">{steps}</b>
          <bdi>{nameOf(squares[square])}</bdi>
          <span class="effect {tone}">{effect}</span>
        </span>
      </Button>
    {/each}
  </div>
{:else}
  <div class="many">
    <select aria-label={t`Square`} bind:value={screen.pointed}>
      <option value={undefined} disabled>{t`Point at a square`}</option>
      {#each routes as { square, effect } (square)}
        <option value={square}>
          {square === screen.pointed ? nameOf(squares[square]) : t`${nameOf(squares[square])}: ${effect}`}
        </option>
      {/each}
    </select>
    <Button
      variant="primary"
      data-command="move"
      disabledBecause={pointed ? null : t`Choose a square first.`}
      onclick={() => pointed && screen.act(pointed.action)}
    >
      {t`Go there`}
    </Button>
  </div>
  {#if pointed}<p class="effect {pointed.tone}" role="status">{pointed.effect}</p>{/if}
{/if}

<style>
  .few {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  .few :global(.text) {
    flex: 1;
    min-width: 0;
  }

  .route {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-width: 0;
  }

  .steps {
    flex: none;
    width: 1.7em;
    height: 1.7em;
    border-radius: var(--radius-sm);
    background: var(--accent-soft);
  }

  bdi {
    flex: 1;
    min-width: 3em;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .effect {
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 500;
    text-align: end;
  }

  p.effect {
    text-align: center;
  }

  .loss {
    color: var(--danger);
  }

  .many {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
  }
</style>
