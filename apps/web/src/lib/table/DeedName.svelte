<!-- @component A deed's name after a swatch of its group, saying so if it is mortgaged. -->
<script lang="ts">
  import { groupOf, type GameState, type SquareIndex } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { nameOf } from '@freehold/narration';

  let { state, square }: { state: GameState; square: SquareIndex } = $props();
</script>

<span class="deed">
  <span
    class={['swatch', { mortgaged: state.mortgaged[square] }]}
    style:--group={groupOf(state, square).color}
  ></span>
  <span>
    <bdi>{nameOf(state.board.squares[square])}</bdi>
    {#if state.mortgaged[square]}<small>{t`mortgaged`}</small>{/if}
  </span>
</span>

<style>
  .deed {
    display: inline-flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    line-height: 1.15;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .swatch {
    flex: none;
    width: 0.8em;
    height: 1.15em;
    border-radius: 2px;
    background: var(--group);
    box-shadow: inset 0 0 0 1px light-dark(rgb(0 0 0 / 0.25), rgb(255 255 255 / 0.3));
  }
  .mortgaged {
    background: repeating-linear-gradient(-45deg, var(--group) 0 2px, var(--surface) 2px 4px);
  }
  bdi {
    font-weight: 600;
  }
  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
</style>
