<!-- @component A board whose squares are tinted by how often a piece rests there, with the likeliest listed in the centre. -->
<script lang="ts">
  import type { GameState } from '@freehold/engine';
  import { percent, t } from '@freehold/i18n';
  import { jailName, nameOf } from '@freehold/narration';
  import type { LandingOdds } from '@freehold/odds';
  import { MediaQuery } from 'svelte/reactivity';
  import Board from '$lib/table/board/Board.svelte';
  import Scaled from '$lib/table/board/Scaled.svelte';

  let { game, odds, per }: { game: GameState; odds: LandingOdds; per: string } = $props();

  const LISTED = 8;
  const isSmall = new MediaQuery('(max-width: 560px)');

  const { jail } = $derived(game.layout);
  const shares = $derived(odds.squares.map((share, square) => share + (square === jail ? odds.inJail : 0)));
  // The jail is so much likelier than the rest that it would leave them all one pale colour.
  const usual = $derived(shares.filter((share, square) => share > 0 && square !== jail));
  const [least, most] = $derived([Math.min(...usual), Math.max(...usual)]);
  const heat = $derived(
    shares.map((share) => ({
      strength: most - least < 1e-6 ? 0.4 : Math.max(0, Math.min(1, (share - least) / (most - least))) ** 3,
      label: percent(share).replace(/\s/, ''),
    })),
  );
  const ranked = $derived(
    [
      ...(jail === null ? [] : [{ name: t`In ${jailName(game)}`, share: odds.inJail }]),
      ...odds.squares.map((share, square) => ({
        name: square === jail ? t`Just visiting` : nameOf(game.board.squares[square]),
        share,
      })),
    ].sort((one, other) => other.share - one.share),
  );
</script>

<div class={['map', { small: isSmall.current }]}>
  <Scaled from={isSmall.current ? 400 : 820}>
    <Board state={game} {heat} hidePieces>
      {#snippet centre()}
        <div class="likeliest">
          <p>{per === 'roll' ? t`Where a roll ends most` : t`Where a turn ends most`}</p>
          {#each ranked.slice(0, LISTED) as { name, share }, place (place)}
            <bdi>{name}</bdi>
            <i style:width="{(100 * share) / ranked[0].share}%"></i>
            <span class="figure">{percent(share, 2)}</span>
          {/each}
        </div>
      {/snippet}
    </Board>
  </Scaled>
</div>
<details>
  <summary class="more">{t`Every square, likeliest first`}</summary>
  <ol class="fine">
    {#each ranked as { name, share }, place (place)}
      <li><bdi>{name}</bdi> <b class="figure">{percent(share, 2)}</b></li>
    {/each}
  </ol>
</details>

<style>
  /* The figure takes the place of a square's price and drawing. */
  .map :global(:is(.price, .art)) {
    visibility: hidden;
  }
  .map :global(.overlay .tag) {
    translate: 0 75%;
    padding: 0 5px;
    font-size: 14px;
  }
  /* A corner's name stands at its foot, and may take two lines. */
  .map:not(.small) :global(.landmark + .overlay .tag) {
    translate: 0 -50%;
  }
  .small :global(.overlay .tag) {
    translate: none;
    padding: 0 2px;
    font-size: 11px;
  }
  .small .likeliest {
    width: 88%;
    font-size: 4.8cqw;
  }
  .likeliest {
    display: grid;
    grid-template-columns: minmax(0, max-content) minmax(8cqw, 1fr) auto;
    align-items: center;
    gap: 1.8cqw 3cqw;
    width: 88%;
    font-size: 3.7cqw;
  }
  .likeliest p {
    grid-column: 1 / -1;
    margin-bottom: 2cqw;
    font: 600 6cqw / 1.2 var(--font-display);
    text-align: center;
  }
  .likeliest bdi {
    max-width: 40cqw;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  i {
    height: 2cqw;
    border-radius: 1cqw;
    background: var(--brass-bright);
  }
  summary {
    padding-block: var(--space-3);
  }
  ol {
    columns: 15em;
    margin: 0;
    padding: 0;
    list-style-position: inside;
  }
  b {
    float: inline-end;
  }
</style>
