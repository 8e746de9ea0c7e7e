<!-- @component Offers a profile the seat that it took on another device. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit }: { visit: Visit } = $props();

  let failure = $state<string | null>(null);
</script>

<Notice>
  <div class="row">
    <p>{failure ?? t`Your profile has a seat here.`}</p>
    <Button size="small" onclick={() => visit.join().catch(({ message }: Error) => (failure = message))}>
      {t`Play this seat`}
    </Button>
  </div>
</Notice>

<style>
  p {
    flex: 1 1 150px;
  }
</style>
