<!-- @component The ways from the home page to the rules, the lessons and the puzzles. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Tile from '$lib/kit/Tile.svelte';
  import Section from './Section.svelte';
</script>

<Section title={t`Learn`} note={t`From your first roll to beating the master.`}>
  {#snippet action()}<Button icon="graph" href={linkTo('/progress')}>{t`Your progress`}</Button>{/snippet}
  <div class="tiles">
    <Tile
      icon="book"
      href={linkTo('/rules')}
      label={t`How to play`}
      note={t`The aim and the rules, on one page`}
    />
    <Tile icon="hint" href={linkTo('/learn')} label={t`Lessons`} note={t`A minute each, on the real table`} />
    <Tile
      icon="puzzle"
      href={linkTo('/puzzles/daily')}
      label={t`The daily puzzle`}
      note={t`One decision that wins or loses`}
    />
    <Tile icon="dice" href={linkTo('/odds')} label={t`Odds`} note={t`Where pieces land, and what pays`} />
  </div>
</Section>
