<!-- @component The buttons that add a seat, for a person or for a computer player. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';

  interface Props {
    /** The label of the button for a person. */
    person: string;
    disabledBecause: string | null;
    onadd: (bot: 'steady' | null) => void;
  }

  let { person, disabledBecause, onadd }: Props = $props();
</script>

<div class="row">
  <Button size="small" icon="person" {disabledBecause} onclick={() => onadd(null)}>{person}</Button>
  <Button size="small" icon="computer" {disabledBecause} onclick={() => onadd('steady')}>
    {t`Add a computer`}
  </Button>
</div>
