<!-- @component The way from the home page to the board editor. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';
  import Section from './Section.svelte';
</script>

<Section
  title={t`Your own town`}
  note={t`Put your streets on the board, write its cards, and play it here or online.`}
>
  {#snippet action()}<Button icon="edit" href="/boards">{t`Draw a board`}</Button>{/snippet}
</Section>
