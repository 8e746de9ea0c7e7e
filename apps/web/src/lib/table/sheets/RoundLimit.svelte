<!-- @component Sets or lifts the round after which the game ends. -->
<script lang="ts">
  import { counted } from '@freehold/i18n';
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
  const error = $derived(valid ? null : 'Give a whole number of rounds, from 1 to 10,000.');

  function finishIn(count: number | null): void {
    void screen.table.finishIn(count);
    screen.close();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (valid) finishIn(valid);
  }
</script>

<TableDialog title="Finish in a few rounds" size="small">
  <form id={form} onsubmit={submit} novalidate>
    <Field
      label="Rounds to play, with this one"
      hint="The game will end after round {round + (valid ?? 1) - 1}{rules.money
        ? ', and the richest player wins'
        : ''}."
      {error}
    >
      <input type="number" inputmode="numeric" min="1" data-autofocus bind:value={rounds} />
    </Field>
  </form>
  {#snippet footer()}
    {#if rules.maxRounds !== null}<Button onclick={() => finishIn(null)}>Lift the limit</Button>{/if}
    <Button variant="primary" type="submit" {form} disabledBecause={error}>
      {valid ? `Finish in ${counted(valid, '# round', '# rounds')}` : 'Finish'}
    </Button>
  {/snippet}
</TableDialog>
