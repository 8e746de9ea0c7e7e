<!-- @component The way from the home page to the board editor. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { HAS_SERVER, linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Section from './Section.svelte';
</script>

<Section
  title={t`Your own town`}
  note={HAS_SERVER
    ? t`Put your streets on the board, write its cards, and play it here or online.`
    : t`Put your streets on the board, write its cards, and play it.`}
>
  {#snippet action()}<Button icon="edit" href={linkTo('/boards')}>{t`Draw a board`}</Button>{/snippet}
</Section>
