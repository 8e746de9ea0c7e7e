<!-- @component The top of the home page: what this is, and the shortest ways into a game. -->
<script lang="ts">
  import { say, t } from '@freehold/i18n';
  import { describeProgress } from '@freehold/narration';
  import { newGame } from '@freehold/table';
  import { quickSetup } from '$lib/files/last-setup.ts';
  import { titleOf, type SaveSummary } from '$lib/files/saves/saves.ts';
  import { startGame } from '$lib/files/saves/start-game.ts';
  import { HAS_SERVER, linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import ShowBoard from './ShowBoard.svelte';

  /** The game to go on with, if one is unfinished. */
  let { unfinished }: { unfinished?: SaveSummary } = $props();
</script>

<section>
  <div class="words">
    <h1>{t`Buy the street.`} <span>{t`Own the town.`}</span></h1>
    <p class="muted">
      {t`The classic property game with every rule, down to the last auction. Free, and with no account.`}
      <a href={linkTo('/rules')}>{t`Never played?`}</a>
    </p>
  </div>
  <div class={['ways', { single: !HAS_SERVER }]}>
    <button class="way first line" onclick={() => startGame(newGame(quickSetup()))}>
      <Icon name="dice" size={30} />
      <span><b>{t`Quick play`}</b> <small class="fine">{t`Against three computer players`}</small></span>
      <Icon name="arrow" />
    </button>
    {#if unfinished}
      <a class="way line" href={linkTo(`/play/${unfinished.id}`)}>
        <Icon name="play" size={30} />
        <span>
          <b><Sentence phrase={say`Continue: ${titleOf(unfinished)}`} /></b>
          <small class="fine"><Sentence phrase={describeProgress(unfinished, unfinished)} /></small>
        </span>
        <Icon name="arrow" />
      </a>
    {/if}
    <Button size="large" icon="settings" href={linkTo('/new')}>{t`New game`}</Button>
    {#if HAS_SERVER}
      <Button size="large" icon="globe" href={linkTo('/online')}>{t`Play online`}</Button>
    {/if}
  </div>
  <div class="board"><ShowBoard /></div>
</section>

<style>
  section {
    display: grid;
    grid-template: 'words board' 1fr 'ways board' 1.1fr / minmax(0, clamp(320px, 42%, 420px)) minmax(0, 1fr);
    gap: clamp(16px, 2.2vw, 28px) clamp(16px, 3vw, 48px);
  }
  .words {
    grid-area: words;
    align-self: end;
  }
  h1 {
    font-size: clamp(2.1rem, 4.4vw, 3.6rem);
    line-height: 1.04;
    letter-spacing: -0.025em;
  }
  h1 span {
    display: block;
    color: var(--accent);
  }
  p {
    margin-top: 0.85em;
    font-size: clamp(1rem, 1.4vw, 1.15rem);
  }
  p a {
    white-space: nowrap;
  }
  .board {
    grid-area: board;
    align-self: center;
    background: radial-gradient(
      closest-side,
      light-dark(transparent, rgb(232 182 80 / 0.3)) 45%,
      transparent
    );
  }
  .ways {
    display: grid;
    grid-area: ways;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: start;
    gap: 10px;
  }
  .ways.single {
    grid-template-columns: minmax(0, 1fr);
  }
  .way {
    grid-column: 1 / -1;
    gap: 14px;
    padding: 12px 18px;
    border: 1px solid color-mix(in srgb, var(--brass) 45%, var(--line));
    border-radius: 14px;
    background: var(--brass-soft);
    color: var(--ink);
    text-align: start;
    text-decoration: none;
    transition:
      translate var(--quick),
      box-shadow var(--quick);
  }
  .first {
    padding-block: 15px;
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: var(--shadow-2);
  }
  .way:hover {
    translate: 0 -1px;
    box-shadow: var(--shadow-2);
  }
  .first:hover {
    background: var(--accent-hover);
  }
  .way span {
    flex: 1;
    min-width: 0;
  }
  b,
  small {
    display: block;
    overflow: hidden;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .first b {
    font-size: 1.25rem;
  }
  @media (max-height: 480px) {
    section {
      row-gap: var(--space-3);
    }
    h1 {
      font-size: 1.9rem;
    }
    p {
      display: none;
    }
  }
  @media (max-width: 620px) {
    section {
      grid-template: 'words' 'board' 'ways' / minmax(0, 1fr);
      gap: var(--space-3);
      max-width: 460px;
      margin-inline: auto;
      text-align: center;
    }
    p {
      margin-top: var(--space-2);
      text-wrap: balance;
    }
    .board {
      margin-bottom: var(--space-3);
    }
    .way {
      gap: var(--space-3);
      padding-inline: 14px;
    }
  }
</style>
