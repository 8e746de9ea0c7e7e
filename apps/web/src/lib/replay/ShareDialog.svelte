<!-- @component Offers a game as a link that holds all of it, and as a file. -->
<script lang="ts">
  import type { GameRecord } from '@freehold/engine';
  import { formatLink } from '@freehold/formats';
  import Button from '$lib/design/Button.svelte';
  import { copyFrom } from '$lib/design/copy.ts';
  import Dialog from '$lib/design/Dialog.svelte';
  import Field from '$lib/design/Field.svelte';
  import Notice from '$lib/design/Notice.svelte';
  import { downloadRecord } from '$lib/files/download.ts';

  interface Props {
    record: GameRecord;
    step: number;
    title: string;
    onclose: () => void;
  }

  let { record, step, title, onclose }: Props = $props();

  let box = $state<HTMLInputElement>();
  let isCopied = $state(false);
</script>

<Dialog title="Share this game" {onclose}>
  {#await formatLink(record) then fragment}
    {#if fragment}
      {const link = $derived(`${location.origin}/replay?step=${step}#${fragment}`)}
      <div class="stack">
        <Field label="Link" hint="It holds the whole game, and opens at step {step}. No server keeps a copy.">
          <input readonly value={link} bind:this={box} onfocus={() => box?.select()} />
        </Field>
        <Button
          variant="primary"
          icon={isCopied ? 'check' : 'copy'}
          aria-live="polite"
          onclick={async () => (isCopied = box !== undefined && (await copyFrom(box)))}
        >
          {isCopied ? 'Copied' : 'Copy the link'}
        </Button>
      </div>
    {:else}
      <Notice>This game is too long for a link. Send it as a file instead.</Notice>
    {/if}
  {/await}
  {#snippet footer()}
    <Button icon="download" onclick={() => downloadRecord(record, title.replace(/\.(jsonl?|ya?ml)$/i, ''))}>
      Download the record
    </Button>
  {/snippet}
</Dialog>
