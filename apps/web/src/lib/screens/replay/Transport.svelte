<!-- @component The buttons that move a replay's cursor, its speed, and the box that takes a step's number. -->
<script lang="ts">
  import { meaning, t } from '@freehold/i18n';
  import { SPEEDS } from '@freehold/protocol';
  import { parseStep, SPEED_LABELS, type Direction, type Stride } from '@freehold/replay';
  import Button from '$lib/kit/Button.svelte';
  import type { IconName } from '$lib/kit/icons.ts';
  import Tool from '$lib/kit/Tool.svelte';
  import type { Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const { cursor, replay } = $derived(study);
  const { step, state: game, playing, speed } = $derived(study.view);

  function goToTyped({ currentTarget: box }: Event & { currentTarget: HTMLInputElement }): void {
    const wanted = parseStep(box.value, replay.lastStep);
    if (typeof wanted === 'string') return (box.setCustomValidity(wanted), void box.reportValidity());
    cursor.goTo(wanted);
    box.blur();
  }

  function press(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === 'Escape') event.currentTarget.value = String(step);
    if (event.key === 'Escape' || event.key === 'Enter') goToTyped(event);
  }
</script>

{#snippet jump(stride: Stride, direction: Direction, label: string, icon: IconName)}
  <Button variant="quiet" {icon} {label} onclick={() => cursor.jump(stride, direction)} />
{/snippet}

{#snippet stepper(stride: 'turn' | 'round' | 'mark', previous: string, words: string, next: string)}
  <span class="stepper {stride}">
    <Tool icon="left" label={previous} onclick={() => cursor.jump(stride, -1)} />
    <span class="figure">{words}</span>
    <Tool icon="right" label={next} onclick={() => cursor.jump(stride, 1)} />
  </span>
{/snippet}

<div class="transport fine" data-repeats>
  <div class="strides">
    {@render stepper('round', t`Previous round`, t`Round ${game.round}`, t`Next round`)}
    {@render stepper('turn', t`Previous turn`, t`Turn`, t`Next turn`)}
    {#if replay.marks.length > 0}{@render stepper('mark', t`Previous mark`, t`Mark`, t`Next mark`)}{/if}
  </div>
  <div class="buttons">
    {@render jump('game', -1, meaning('first step')`Start`, 'first')}
    {@render jump('step', -1, t`Previous step`, 'left')}
    <Button
      variant="primary"
      icon={playing ? 'pause' : 'play'}
      label={playing ? t`Pause` : meaning('play back')`Play`}
      onclick={() => cursor.togglePlay()}
    />
    {@render jump('step', 1, t`Next step`, 'right')}
    {@render jump('game', 1, meaning('last step')`End`, 'last')}
  </div>
  <label class="place figure">
    <span>{t`Step`}</span>
    <input
      aria-label={t`Step`}
      name="step"
      inputmode="numeric"
      autocomplete="off"
      style:width="{String(replay.lastStep).length + 3}ch"
      value={step}
      onfocus={({ currentTarget }) => (cursor.pause(), currentTarget.select())}
      oninput={({ currentTarget }) => currentTarget.setCustomValidity('')}
      onchange={goToTyped}
      onkeydown={press}
    />
    <span class="muted">{t`of ${replay.lastStep}`}</span>
  </label>
  <select aria-label={t`Speed`} bind:value={() => speed, (chosen) => cursor.setSpeed(chosen)}>
    {#each SPEEDS as value (value)}<option {value}>{SPEED_LABELS[value]}</option>{/each}
  </select>
</div>

<style>
  .transport {
    display: grid;
    grid-template: 'strides buttons place speed' / 1fr auto 1fr 0;
    align-items: center;
  }
  .strides,
  .stepper,
  .buttons,
  .place {
    display: flex;
    align-items: center;
  }
  .strides {
    grid-area: strides;
    gap: var(--space-2);
  }
  .stepper {
    font-weight: 600;
  }
  .round > span {
    min-width: 4.6em;
    text-align: center;
  }
  .buttons {
    grid-area: buttons;
    gap: var(--space-1);
  }
  .place {
    grid-area: place;
    justify-self: end;
    gap: 6px;
    margin-right: 80px;
    font-weight: 600;
  }
  input,
  select {
    min-height: 32px;
    padding: 2px 6px;
    border-radius: var(--radius-sm);
  }
  input {
    text-align: end;
  }
  select {
    grid-area: speed;
    justify-self: end;
    width: 64px;
  }
  @container (width < 900px) {
    .transport {
      grid-template: 'buttons buttons speed' 'strides place place' / auto 1fr auto;
    }
    .place {
      margin: 0;
    }
  }
  @container (width < 500px) {
    .strides {
      gap: 0;
    }
    .mark,
    .place span {
      display: none;
    }
  }
</style>
