<!-- @component Sets or lifts the round after which the game ends. -->
<script lang="ts">
  import { formatNumber, plural, t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  const MOST_ROUNDS = 10_000;

  const screen = useScreen();
  const { round, rules } = $derived(screen.state);
  const form = $props.id();

  let rounds: number | null = $state(5);
  const valid = $derived(Number.isInteger(rounds) && rounds >= 1 && rounds <= MOST_ROUNDS ? rounds : null);
  const error = $derived(
    valid ? null : t`Give a whole number of rounds, from 1 to ${formatNumber(MOST_ROUNDS)}.`,
  );
  const last = $derived(round + (valid ?? 1) - 1);

  function finishIn(count: number | null): void {
    void screen.table.finishIn(count);
    screen.close();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (valid) finishIn(valid);
  }
</script>

<TableDialog title={t`Finish in a few rounds`} size="small">
  <form id={form} onsubmit={submit} novalidate>
    <Field
      label={t`Rounds to play, with this one`}
      hint={rules.money
        ? t`The game will end after round ${last}, and the richest player wins.`
        : t`The game will end after round ${last}.`}
      {error}
    >
      <input type="number" inputmode="numeric" min="1" data-autofocus bind:value={rounds} />
    </Field>
  </form>
  {#snippet footer()}
    {#if rules.maxRounds !== null}<Button onclick={() => finishIn(null)}>{t`Lift the limit`}</Button>{/if}
    <Button variant="primary" type="submit" {form} disabledBecause={error}>
      {valid ? t`Finish in ${plural(valid, '# round', '# rounds')}` : t`Finish`}
    </Button>
  {/snippet}
</TableDialog>
