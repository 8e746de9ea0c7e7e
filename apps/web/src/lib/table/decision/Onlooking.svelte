<!-- @component The buttons for the times when nobody here has a decision: others' turns, a pause, being out, the end. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { onlookingOf, type TableControl } from '@freehold/views';
  import type { ComponentProps } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import ActionButton from './ActionButton.svelte';

  const screen = useScreen();
  const { view, table, state, animator } = $derived(screen);
  const { onrestart, finishActions } = $derived(screen.extensions);
  const { actions, controls } = $derived(onlookingOf(view, screen.paused));

  const LOOKS: Record<TableControl['kind'], ComponentProps<typeof Button>> = {
    watch: { icon: 'eye' },
    finish: { icon: 'skip', variant: 'primary' },
    resume: { icon: 'play', variant: 'primary', shortcut: 'P' },
    pause: { icon: 'pause', shortcut: 'P' },
    skip: { icon: 'skip' },
  };
</script>

{#if animator.inSuspense && (view.deciding !== null || !screen.canPause || view.peopleAreOut)}
  <Button icon="skip" shortcut="Enter" onclick={() => screen.skip()}>{t`Skip`}</Button>
{:else if state.result}
  {#if screen.sheet?.kind !== 'finish'}
    {#if onrestart}<Button variant="primary" icon="again" onclick={onrestart}>{t`Rematch`}</Button>{/if}
    <Button icon="trophy" onclick={() => screen.open({ kind: 'finish' })}>{t`Standings`}</Button>
    {@render finishActions?.()}
  {/if}
{:else if actions.length > 0}
  {#each actions as action (action.command.type)}<ActionButton {action} />{/each}
{:else}
  {#each controls as { kind, label, run }, place (place)}
    <Button {...LOOKS[kind]} onclick={() => run(table)}>{label}</Button>
  {/each}
  {#if view.peopleAreOut && onrestart}<Button icon="again" onclick={onrestart}>{t`Start again`}</Button>{/if}
{/if}
