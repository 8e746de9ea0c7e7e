<!-- @component One of the two sets of rules: what it is, how long its games are, and the way to play it. -->
<script lang="ts">
  import type { VariantFindings } from '@freehold/analysis';
  import { t } from '@freehold/i18n';
  import { newGame } from '@freehold/table';
  import { describeLengths, describeSide, setupOf, type Side } from '@freehold/views/compare';
  import { quickSetup } from '$lib/files/last-setup.ts';
  import { startGame } from '$lib/files/saves/start-game.ts';
  import Button from '$lib/kit/Button.svelte';
  import Swatch from './Swatch.svelte';

  interface Props {
    side: Side;
    place: number;
    label: string;
    /** The computer player to play against. */
    level: string;
    found: VariantFindings;
    onchange: () => void;
  }

  let { side, place, label, level, found, onchange }: Props = $props();
  const id = $props.id();

  const play = (): Promise<void> =>
    startGame(newGame(setupOf(side, level, quickSetup().players.slice(0, 1))));
</script>

<section class="well stack" aria-labelledby={id}>
  <h3 class="line" {id}><Swatch side={place} /><bdi>{label}</bdi></h3>
  <p class="fine figures">{describeLengths(found)}</p>
  <p class="muted fine">{describeSide(side).join(' · ')}</p>
  <div class="row">
    <Button size="small" variant="primary" icon="dice" aria-describedby={id} onclick={play}>
      {t`Play these rules`}
    </Button>
    <Button size="small" icon="edit" aria-describedby={id} onclick={onchange}>{t`Change`}</Button>
  </div>
</section>

<style>
  section {
    gap: var(--space-1);
    padding: var(--space-3) var(--space-4);
  }
  h3 {
    font-size: 1.08rem;
  }
  .figures {
    font-variant-numeric: tabular-nums;
  }
  .row {
    margin-top: var(--space-1);
  }
</style>
