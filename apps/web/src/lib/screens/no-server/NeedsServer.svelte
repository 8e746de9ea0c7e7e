<!-- @component The page that the static site has in the place of every page of online play. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Message from '$lib/kit/Message.svelte';
</script>

<Message title={t`Online play needs a server`}>
  {t`This copy of Freehold runs in your browser alone. You can play here against the computer, or with friends on one device.`}
  {#snippet actions()}
    <Button variant="primary" icon="dice" href={linkTo('/')}>{t`Play on this device`}</Button>
  {/snippet}
</Message>
