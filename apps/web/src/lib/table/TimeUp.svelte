<!-- @component Tells everyone that time is up, and offers more to whoever may give it. -->
<script lang="ts">
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import { t } from '@freehold/i18n';
  import { describeTimeUp } from '@freehold/views';
  import { useScreen } from './screen.svelte.ts';

  const screen = useScreen();
  const text = $derived(describeTimeUp(screen.view));
</script>

{#if text}
  <Notice>
    <div class="row">
      <p>{text}</p>
      {#if screen.view.features.manage}
        <Button size="small" onclick={() => screen.open({ kind: 'timer' })}>{t`Add time`}</Button>
      {/if}
    </div>
  </Notice>
{/if}

<style>
  p {
    flex: 1 1 150px;
  }
</style>
