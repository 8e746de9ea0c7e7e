<!-- @component What stands on a street: its houses, or its hotel. The parent lays them out, and sets `--building`. -->
<script lang="ts">
  import { HOTEL, type Level } from '@freehold/engine';

  let { level }: { level: Level } = $props();
</script>

{#if level === HOTEL}
  <svg class="hotel" viewBox="0 0 28 20" aria-hidden="true">
    <path d="M1.5 18.5V8h6V5L14 1.5 20.5 5v3h6v10.5z" fill="var(--hotel)" stroke="#fffaf0" />
    <path
      d="M4 11h2.4v3H4zM21.6 11H24v3h-2.4zM10 7h2.6v3H10zM15.4 7H18v3h-2.6zM12 18v-3a2 2 0 0 1 4 0v3z"
      fill="#fffaf0"
    />
  </svg>
{:else}
  {#each { length: level }, house (house)}
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <path d="M10 1.5L1.2 10h2.3v8.5h13V10h2.3z" fill="var(--house)" stroke="#fffaf0" />
      <path d="M10 2.8V17.7h5.7V9.2h1z" fill="#000" opacity="0.16" />
    </svg>
  {/each}
{/if}

<style>
  svg {
    flex: 0 1 auto;
    width: var(--building, 16px);
    min-width: 0;
    height: var(--building, 16px);
    min-height: 0;
    stroke-width: 1.7;
    stroke-linejoin: round;
    animation: build 320ms var(--spring);
  }
  .hotel {
    flex: none;
    width: calc(var(--building, 16px) * 1.5);
    max-width: 100%;
    height: calc(var(--building, 16px) * 1.1);
  }
  @keyframes build {
    from {
      scale: 0;
    }
  }
</style>
