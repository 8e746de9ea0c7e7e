<!-- @component The buttons for the times when nobody here has a decision: others' turns, a pause, being out, the end. -->
<script lang="ts">
  import { pending } from '@freehold/engine';
  import { actionOf } from '@freehold/table';
  import Button from '$lib/design/Button.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import ActionButton from './ActionButton.svelte';

  const screen = useScreen();
  const { view, table, state, stage } = $derived(screen);
  const { onrestart, finishActions } = $derived(screen.extensions);
  const maker = $derived(pending(state, 'offer')?.from);
</script>

{#if stage.inSuspense && (view.deciding !== null || !screen.canPause || view.peopleAreOut)}
  <Button icon="skip" shortcut="Enter" onclick={() => screen.skip()}>Skip</Button>
{:else if state.result}
  {#if screen.sheet?.kind !== 'finish'}
    {#if onrestart}<Button variant="primary" icon="again" onclick={onrestart}>Rematch</Button>{/if}
    <Button icon="trophy" onclick={() => screen.open({ kind: 'finish' })}>Standings</Button>
    {@render finishActions?.()}
  {/if}
{:else if view.peopleAreOut}
  <Button icon="eye" onclick={() => table.resume()}>Watch</Button>
  <Button variant="primary" icon="skip" onclick={() => table.skipAhead()}>Skip to the result</Button>
  {#if onrestart}<Button icon="again" onclick={onrestart}>Start again</Button>{/if}
{:else if maker !== undefined && view.seats.includes(maker)}
  <ActionButton action={actionOf(state, { type: 'withdraw', seat: maker })} />
{:else if screen.canPause}
  {const held = $derived(screen.paused || (view.features.skip && view.trouble !== null))}
  <Button
    variant={held ? 'primary' : 'plain'}
    icon={held ? 'play' : 'pause'}
    shortcut="P"
    onclick={() => (held ? table.resume() : table.pause())}
  >
    {held ? 'Resume' : 'Pause'}
  </Button>
  {#if view.features.skip}<Button icon="skip" onclick={() => table.skipAhead()}>
      {screen.ownSeats.length > 0 ? 'Skip ahead' : 'Skip to the result'}
    </Button>{/if}
{/if}
