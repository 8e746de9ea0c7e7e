<!-- @component The pace, sound and look of the table, and the chores that it does for people. -->
<script lang="ts">
  import { sentences, t, textOf } from '@freehold/i18n';
  import { TIPS_CAPTION } from '@freehold/learning/tips';
  import { describeHouseRules, RULE_SET_CAPTIONS } from '@freehold/narration';
  import type { TableSettings } from '@freehold/table';
  import { choresAt, SPEED_CHOICES } from '@freehold/views';
  import LanguageSwitch from '$lib/kit/LanguageSwitch.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import Switch from '$lib/kit/Switch.svelte';
  import ThemeSwitch from '$lib/kit/ThemeSwitch.svelte';
  import { letterKeys, rememberSettings, sounds } from '../preferences.ts';
  import { useScreen } from '../screen.svelte.ts';
  import { tips } from '../tips.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  const screen = useScreen();
  const { settings, record } = $derived(screen.view);
  const { position } = $derived(record.header);
  const traits = $derived([
    t`${RULE_SET_CAPTIONS[position.rules].label} rules`,
    ...describeHouseRules(position),
  ]);
  const chores = $derived(choresAt(screen.view));

  function change(changed: Partial<TableSettings>): void {
    rememberSettings(changed);
    screen.table.configure(changed);
  }
</script>

<TableDialog title={t`Settings`}>
  <div class="stack">
    <Segmented
      label={t`Speed`}
      options={SPEED_CHOICES}
      value={settings.speed}
      onchange={(speed) => change({ speed })}
    />
    <ThemeSwitch labelled />
    <LanguageSwitch labelled />
    <Switch
      label={t`Sounds`}
      checked={sounds.value === 'on'}
      onchange={(on) => (sounds.value = on ? 'on' : 'off')}
    />
    {#each chores as { setting, label, help } (setting)}
      <Switch {label} hint={help} checked={settings[setting]} onchange={(on) => change({ [setting]: on })} />
    {/each}
    <Switch
      label={TIPS_CAPTION.label}
      hint={TIPS_CAPTION.help}
      checked={tips.areOn}
      onchange={(on) => (tips.areOn = on)}
    />
    <Switch
      label={t`Single-key shortcuts`}
      hint={t`Turn these off if you use speech input.`}
      checked={letterKeys.value === 'on'}
      onchange={(on) => (letterKeys.value = on ? 'on' : 'off')}
    />
    <p class="muted fine">
      {textOf(sentences(...traits.map((trait) => t`${trait}.`)))}
    </p>
  </div>
</TableDialog>

<style>
  p {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
