<!-- @component Asks before a player leaves the game. The safe answer has the focus. -->
<script lang="ts">
  import { debtOf } from '@freehold/engine';
  import { say, t } from '@freehold/i18n';
  import { player, players } from '@freehold/narration';
  import { isOpen, type Action } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  let { action }: { action: Action } = $props();

  const screen = useScreen();
  const { state } = $derived(screen);
  const { command } = $derived(action);
  const heirs = $derived(players(state, debtOf(state, command.seat)?.creditors ?? []));

  async function confirm(): Promise<void> {
    if (!isOpen(command) && (await screen.send(command)) && screen.sheet?.kind === 'confirm') screen.close();
  }
</script>

<TableDialog title={action.confirm ?? action.label} size="small">
  <p>
    <Sentence
      phrase={say`${player(state, command.seat)} will be out, and what they own will go to ${heirs}.`}
    />
  </p>
  {#snippet footer()}
    <Button data-autofocus onclick={() => screen.close()}>{t`Stay in`}</Button>
    <Button variant="danger" data-command={command.type} onclick={confirm}>{action.label}</Button>
  {/snippet}
</TableDialog>
