<script lang="ts">
  import { xstateConfig } from '@freehold/diagram';
  import {
    RULE_SET_NAMES,
    rulesFor,
    type Command,
    type Options,
    type Roll,
    type RuleSetName,
    type SpeedFace,
  } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { RULE_SET_CAPTIONS } from '@freehold/narration';
  import {
    openSandbox,
    playInSandbox,
    sampleCommands,
    SITUATIONS,
    situationsFor,
    type SituationName,
  } from '@freehold/replay';
  import { download } from '$lib/files/download.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Page from '$lib/kit/Page.svelte';
  import SandboxControls from '$lib/screens/chart/SandboxControls.svelte';
  import ChartViewer from '$lib/table/chart/ChartViewer.svelte';
  import HouseRules from '$lib/table/rules/HouseRules.svelte';

  const description = t`The machine that runs every game. Pick the dice, give a command, and watch it go.`;

  let rules = $state<RuleSetName>('classic');
  let options = $state.raw<Partial<Options>>({});
  let wanted = $state<SituationName>('start');
  let setsOptions = $state(false);

  const inForce = $derived(rulesFor(rules, options));
  const situations = $derived(situationsFor(inForce));
  const situation = $derived(situations.includes(wanted) ? wanted : 'start');
  const start = $derived(openSandbox(rules, options, situation));
  let sandbox = $derived(start);
  let dice: Roll = $derived(
    Array.from({ length: inForce.dice }, (_, die) => Math.min(2 * die + 2, inForce.sides)),
  );

  let speedDie: SpeedFace = $state('bus');

  function play(command: Command | undefined): void {
    if (command) sandbox = playInSandbox(sandbox, command, dice, speedDie);
  }
</script>

<Page title={t`The statechart`} {description} width="full">
  <div class="sandbox">
    <div class="about stack fine">
      <h1>{t`The statechart`}</h1>
      <p class="muted">{description}</p>
      <div class="choices">
        <select class="compact" aria-label={t`Rule set`} bind:value={rules}>
          {#each RULE_SET_NAMES as value (value)}<option {value}>
              {RULE_SET_CAPTIONS[value].label}
            </option>{/each}
        </select>
        <Button size="small" icon="settings" onclick={() => (setsOptions = true)}>{t`House rules`}</Button>
        <select
          class="compact"
          aria-label={t`Situation`}
          bind:value={() => situation, (chosen) => (wanted = chosen)}
        >
          {#each situations as value (value)}<option {value}>{SITUATIONS[value]}</option>{/each}
        </select>
        <div class="row">
          <Button
            size="small"
            icon="undo"
            disabledBecause={sandbox.previous ? null : t`No command has been given.`}
            onclick={() => (sandbox = sandbox.previous ?? start)}
          >
            {t`Undo`}
          </Button>
          <Button size="small" icon="again" label={t`Start again`} onclick={() => (sandbox = start)} />
          <Button
            size="small"
            icon="download"
            label={t`Download the XState config, for Stately’s editor`}
            onclick={() => download('freehold-machine.json', xstateConfig())}
          />
        </div>
      </div>
    </div>
    <div class="chart card">
      <ChartViewer
        moment={sandbox}
        oncommand={(type) => play(sampleCommands(sandbox.state).find((command) => command.type === type))}
      />
    </div>
    <div class="controls"><SandboxControls {sandbox} bind:dice bind:speedDie onplay={play} /></div>
  </div>
</Page>

{#if setsOptions}
  <Dialog title={t`House rules`} onclose={() => (setsOptions = false)}>
    <div class="stack">
      <p class="muted">{t`The chart hides whatever these rules cannot reach.`}</p>
      <HouseRules {rules} board={sandbox.state.board} bind:options />
    </div>
    {#snippet footer()}<Button variant="primary" onclick={() => (setsOptions = false)}>
        {t`Done`}
      </Button>{/snippet}
  </Dialog>
{/if}

<style>
  .sandbox {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3);
  }
  .about {
    --gap: 6px;
  }
  h1 {
    font-size: var(--text-xl);
  }
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .choices .row {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 6px;
  }
  .chart {
    height: max(62dvh, 340px);
  }
  .controls {
    display: flex;
    flex-direction: column-reverse;
    gap: var(--space-3);
  }
  @media (min-width: 860px) and (min-height: 520px) {
    .sandbox {
      grid-template: 'about chart' auto 'controls chart' minmax(0, 1fr) / 280px minmax(0, 1fr);
      height: 100%;
    }
    .chart {
      grid-area: chart;
      height: auto;
    }
    .controls {
      flex-direction: column;
      margin: -4px;
      padding: 4px;
      overflow-y: auto;
    }
  }
</style>
