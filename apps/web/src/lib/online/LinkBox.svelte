<!-- @component A link to pass on: as text with a button that copies it, and as a code for a phone's camera. -->
<script lang="ts">
  import { formatRoomLink, type RoomLink } from '@freehold/table/remote';
  import type { Snippet } from 'svelte';
  import { encode } from 'uqr';
  import Button from '$lib/design/Button.svelte';
  import { copyFrom } from '$lib/design/copy.ts';
  import Notice from '$lib/design/Notice.svelte';
  import type { Visit } from './visit.svelte.ts';

  interface Props extends Pick<RoomLink, 'token'> {
    visit: Visit;
    label: string;
    /** What to say under the link. */
    children: Snippet;
  }

  let { visit, token, label, children }: Props = $props();
  const id = $props.id();

  let field: HTMLInputElement;
  let copied = $state<string | null>(null);

  const { sharedOrigin } = $derived(visit);
  const link = $derived(
    formatRoomLink({ origin: sharedOrigin ?? location.origin, room: visit.status.link.room, token }),
  );
  const { size, data } = $derived(encode(link, { border: 2 }));
  const dots = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<div class="link">
  <div class="stack words">
    <label for={id}>{label}</label>
    <div class="copying">
      <input {id} readonly value={link} bind:this={field} onfocus={() => field.select()} />
      <Button
        icon={copied === link ? 'check' : 'copy'}
        aria-live="polite"
        onclick={async () => (copied = (await copyFrom(field)) ? link : null)}
      >
        {copied === link ? 'Copied' : 'Copy'}
      </Button>
    </div>
    <p class="muted">{@render children()}</p>
    {#if sharedOrigin === null}
      <Notice>
        This link works only on this machine. For friends on your network, start the server again with
        <code>freehold serve --host 0.0.0.0</code>. The room will still be here.
      </Notice>
    {/if}
  </div>
  {#if sharedOrigin}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label="The link as a QR code"><path d={dots} /></svg>
  {/if}
</div>

<style>
  .link {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: var(--space-4);
  }
  .words {
    --gap: var(--space-2);
    flex: 1 1 260px;
    min-width: 0;
  }
  label {
    font-weight: 700;
  }
  .copying {
    display: flex;
    gap: var(--space-2);
  }
  input {
    flex: 1;
    background: var(--sunken);
    font-size: var(--text-sm);
    text-overflow: ellipsis;
  }
  p {
    font-size: var(--text-sm);
  }
  code {
    white-space: nowrap;
  }
  /* A camera needs dark on light, in either theme. */
  svg {
    width: 124px;
    border-radius: var(--radius-sm);
    background: white;
    shape-rendering: crispEdges;
  }
</style>
