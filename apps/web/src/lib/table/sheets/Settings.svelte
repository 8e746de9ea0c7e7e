<!-- @component The pace, sound and look of the table, and the chores that it does for people. -->
<script lang="ts">
  import { describeHouseRules, RULE_SET_CAPTIONS } from '@freehold/narration';
  import { SPEEDS, type TableSettings } from '@freehold/table';
  import Segmented from '$lib/design/Segmented.svelte';
  import Switch from '$lib/design/Switch.svelte';
  import ThemeSwitch from '$lib/design/ThemeSwitch.svelte';
  import { letterKeys, rememberSettings, sounds } from '../preferences.ts';
  import { useScreen } from '../screen.svelte.ts';
  import Frame from './Frame.svelte';

  const screen = useScreen();
  const { settings, features, state, record } = $derived(screen.view);
  const { position } = $derived(record.header);
  const { money, auctions, trading } = $derived(state.rules);

  const assists = $derived([
    {
      name: 'autoEnd',
      offered: money,
      label: 'End my turn for me',
      hint: 'When I could not build or lift a mortgage.',
    },
    { name: 'autoPass', offered: auctions, label: 'Pass for me', hint: 'When I cannot raise the bid.' },
    {
      name: 'quickAuctions',
      offered: auctions,
      label: 'Quick auctions',
      hint: 'Bidding among computer players shows as one result.',
    },
    {
      name: 'muteOffers',
      offered: trading && features.pause,
      label: 'Mute offers',
      hint: 'Computer players make no offers unasked.',
    },
  ] as const);

  function change(changed: Partial<TableSettings>): void {
    rememberSettings(changed);
    screen.table.configure(changed);
  }
</script>

<Frame title="Settings">
  <div class="stack">
    <Segmented
      label="Speed"
      options={SPEEDS.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) }))}
      value={settings.speed}
      onchange={(speed) => change({ speed })}
    />
    <ThemeSwitch labelled />
    <Switch
      label="Sounds"
      checked={sounds.value === 'on'}
      onchange={(on) => (sounds.value = on ? 'on' : 'off')}
    />
    {#each assists.filter(({ offered }) => offered) as { name, label, hint } (name)}
      <Switch {label} {hint} checked={settings[name]} onchange={(on) => change({ [name]: on })} />
    {/each}
    <Switch
      label="Single-key shortcuts"
      hint="Turn these off if you use speech input."
      checked={letterKeys.value === 'on'}
      onchange={(on) => (letterKeys.value = on ? 'on' : 'off')}
    />
    <p class="muted">
      {[`${RULE_SET_CAPTIONS[position.rules].label} rules`, ...describeHouseRules(position)].join('. ')}.
    </p>
  </div>
</Frame>

<style>
  p {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }
</style>
