<!-- @component The buttons that add a seat, for a person or for a computer player, and that give the seats handicaps. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';

  interface Props {
    /** The label of the button for a person. */
    person: string;
    disabledBecause: string | null;
    onadd: (bot: 'steady' | null) => void;
    /** Whether each seat's own starting cash is shown, in a game that has money. */
    handicaps?: { readonly shown: boolean; readonly toggle: () => void };
  }

  let { person, disabledBecause, onadd, handicaps }: Props = $props();
</script>

<div class="row">
  <Button size="small" icon="person" {disabledBecause} onclick={() => onadd(null)}>{person}</Button>
  <Button size="small" icon="computer" {disabledBecause} onclick={() => onadd('steady')}>
    {t`Add a computer`}
  </Button>
  {#if handicaps}
    <Button size="small" icon="coins" onclick={handicaps.toggle}>
      {handicaps.shown ? t`Same cash for all` : t`Give handicaps`}
    </Button>
  {/if}
</div>
