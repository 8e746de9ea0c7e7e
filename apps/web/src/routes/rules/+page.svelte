<script lang="ts">
  import { createPosition, initialState, RULE_SET_NAMES, type RuleSetName } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { RULE_SET_CAPTIONS } from '@freehold/narration';
  import { defaultSeats, newGame, OWN_BOARD } from '@freehold/table';
  import { quickSetup } from '$lib/files/last-setup.ts';
  import { startGame } from '$lib/files/saves/start-game.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Page from '$lib/kit/Page.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import Tile from '$lib/kit/Tile.svelte';
  import Guide from '$lib/table/guide/Guide.svelte';

  const CHOICES = RULE_SET_NAMES.map((value) => ({ value, label: RULE_SET_CAPTIONS[value].label }));

  let rules: RuleSetName = $state('classic');
  const game = $derived(
    initialState(createPosition({ rules, board: OWN_BOARD, players: defaultSeats(rules) })),
  );
</script>

<Page title={t`How to play`} description={t`The aim of the game, a turn, and every rule, with pictures.`}>
  <div class="stack">
    <header class="row">
      <h1>{t`How to play`}</h1>
      <Segmented label={t`Rules`} hideLabel options={CHOICES} bind:value={rules} />
    </header>
    <Guide {game} heading="h2" />
    <p class="muted fine">
      {t`At a table, the menu's How to play tells that game's own board, figures and house rules.`}
    </p>
    <div class="tiles">
      <Tile
        tone="main"
        icon="hint"
        href={linkTo('/learn/buying')}
        label={t`The first lesson`}
        note={t`Try it on the real table, in a minute`}
      />
      <Tile
        icon="dice"
        onclick={() => startGame(newGame(quickSetup()))}
        label={t`Quick play`}
        note={t`Each new decision is explained`}
      />
    </div>
  </div>
</Page>

<style>
  .stack {
    max-width: 900px;
    margin-inline: auto;
  }
  header {
    justify-content: space-between;
  }
  .tiles {
    --tile: 320px;
  }
</style>
