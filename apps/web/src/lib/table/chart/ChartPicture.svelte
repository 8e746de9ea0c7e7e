<!-- @component The drawing of a chart, lit by a game: its state, the last command's path, and the legal commands. -->
<script lang="ts">
  import { drawPicture, type Lighting, type Picture, type PlacedCard } from '@freehold/diagram';
  import { t } from '@freehold/i18n';
  import { curveOf } from './geometry.ts';
  import './chart-picture.css';

  interface Props {
    picture: Picture;
    /** The card that stands for a state. */
    cardOf: (state: string) => PlacedCard | undefined;
    lighting: Lighting;
    selected: string | null;
  }

  let { picture, cardOf, lighting, selected }: Props = $props();

  let pointedAt = $state<readonly string[]>([]);

  const drawing = $derived(drawPicture(picture));
  const current = $derived(cardOf(lighting.current));
  /** The cards that the last command went through, in order. Several states of one folded group count as one. */
  const stops = $derived(lighting.visited.map(cardOf).filter((card, place, all) => card !== all[place - 1]));
  const stubs = $derived(picture.cards.flatMap(({ rows }) => rows.filter(({ link }) => link === 'stub')));
  const curves = $derived(
    stubs.flatMap((row) => {
      const [taken, pointed] = [lighting.taken, pointedAt].map((ids) => shares(row.transitions, ids));
      const target = cardOf(row.target);
      return target && (taken || pointed) ? [{ key: row.key, pointed, outline: curveOf(row, target) }] : [];
    }),
  );

  function shares(some: readonly string[], others: readonly string[]): boolean {
    return some.some((id) => others.includes(id));
  }

  function transitionsAt(element: Element | null): string[] {
    return element?.closest<SVGElement>('[data-transitions]')?.dataset.transitions?.split(' ') ?? [];
  }

  /** The drawing stays as it is from step to step, and only its classes change. */
  function light(layer: SVGElement): void {
    void drawing;
    const aimedAt = picture.cards
      .flatMap(({ rows }) => rows)
      .find((row) => shares(row.transitions, pointedAt));
    for (const card of layer.querySelectorAll<SVGElement>('[data-state]')) {
      const id = card.dataset.state;
      card.classList.toggle('current', id === current?.state.id);
      card.classList.toggle(
        'visited',
        stops.some((stop) => stop?.state.id === id),
      );
      card.classList.toggle('selected', id === selected || id === aimedAt?.target);
    }
    for (const part of layer.querySelectorAll('[data-transitions]')) {
      const ids = transitionsAt(part);
      part.classList.toggle('taken', shares(ids, lighting.taken));
      part.classList.toggle('legal', shares(ids, lighting.legal));
      part.classList.toggle('pointed', shares(ids, pointedAt));
      // Arrows share their last stretch, where the one on top is the one seen.
      if (part.matches('.arrow.taken, .arrow.pointed')) layer.append(part);
    }
  }
</script>

<!-- eslint-disable svelte/no-at-html-tags -- the drawing holds the machine's own words, escaped, and none of a user's -->
<svg class="statechart" width={picture.width} height={picture.height} aria-hidden="true">
  <g>{@html drawing.backdrop}</g>
  {#each curves as { key, outline, pointed } (key)}<path class={['curve', { pointed }]} d={outline} />{/each}
  {#key drawing}
    <g
      role="presentation"
      onpointerover={({ target }) => (pointedAt = transitionsAt(target as Element))}
      onpointerleave={() => (pointedAt = [])}
      {@attach light}
    >
      {@html drawing.foreground}
    </g>
  {/key}
  {#each stops as card, place (place)}
    {#if card}
      {const repeats = $derived(stops.slice(0, place).filter((other) => other === card).length)}
      <g class="stop" transform="translate({card.x + repeats * 19} {card.y - 2})">
        <circle r="9" /><text y="4">{place + 1}</text>
      </g>
    {/if}
  {/each}
  {#if current}
    {const words = $derived(current.folded ? t`now: ${lighting.current}` : t`now`)}
    {const width = $derived(words.length * 6.2 + 16)}
    <g
      class="stop"
      transform="translate({current.x + current.width - width / 2 - (current.folded ? 26 : 6)} {current.y -
        4})"
    >
      <rect x={-width / 2} y="-9" {width} height="17" rx="8.5" /><text y="3.5">{words}</text>
    </g>
  {/if}
</svg>
