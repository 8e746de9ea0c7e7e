<!-- @component A puzzle's link. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { wholeLink } from '$lib/kit/address.ts';
  import Dialog from '$lib/kit/Dialog.svelte';
  import LinkBox from '$lib/kit/LinkBox.svelte';
  import { hrefOf } from './destinations.ts';

  let { id, onclose }: { id: string; onclose: () => void } = $props();
</script>

<Dialog title={t`Share this puzzle`} {onclose}>
  <LinkBox label={t`Its link`} at={(origin) => wholeLink(origin, hrefOf({ to: 'puzzle', id }))}>
    {t`It opens at the question, and gives nothing away.`}
  </LinkBox>
</Dialog>
