<!-- @component A link to pass on: as text with a button that copies it, and as a code for a phone's camera. -->
<script lang="ts">
  import { say, t } from '@freehold/i18n';
  import { originForFriends } from '@freehold/table/remote';
  import type { Snippet } from 'svelte';
  import { encode } from 'uqr';
  import { HAS_SERVER } from './address.ts';
  import Button from './Button.svelte';
  import { copyFrom } from './copy.ts';
  import { tagged } from './markup.ts';
  import Notice from './Notice.svelte';
  import Sentence from './Sentence.svelte';

  interface Props {
    /** The link, given where this server can be reached. */
    at: (origin: string) => string;
    label: string;
    /** Puts the code first, large enough to be read from across a room. */
    large?: boolean;
    /** What to say under the link. */
    children: Snippet;
  }

  let { at, label, large = false, children }: Props = $props();
  const id = $props.id();

  let field: HTMLInputElement;
  let copied = $state<string | null>(null);

  /** Where other devices reach this server; `null` if none can, and `undefined` until that is known. */
  let sharedOrigin = $state<string | null>();
  void (HAS_SERVER ? originForFriends(location.origin) : Promise.resolve(location.origin)).then(
    (found) => (sharedOrigin = found),
    () => (sharedOrigin = null),
  );

  /** A camera cannot read the code of a longer link. */
  const LONGEST_CODE = 300;
  const SERVE = tagged('code', 'freehold serve --host 0.0.0.0');
  const link = $derived(at(sharedOrigin ?? location.origin));
  const { size, data } = $derived(encode(link.slice(0, LONGEST_CODE), { border: 2 }));
  const dots = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<div class={['link', { large }]}>
  <div class="stack words">
    <label for={id}>{label}</label>
    <div class="copying">
      <input class="fine" {id} readonly value={link} bind:this={field} onfocus={() => field.select()} />
      <Button
        icon={copied === link ? 'check' : 'copy'}
        aria-live="polite"
        onclick={async () => (copied = (await copyFrom(field)) ? link : null)}
      >
        {copied === link ? t`Copied` : t`Copy`}
      </Button>
    </div>
    <p class="muted fine">{@render children()}</p>
    {#if sharedOrigin === null}
      <Notice>
        <Sentence
          phrase={say`This link works only on this machine. For friends on your network, start the server again with ${SERVE}. Nothing will be lost.`}
        />
      </Notice>
    {/if}
  </div>
  {#if sharedOrigin && link.length <= LONGEST_CODE}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={t`The link as a QR code`}><path d={dots} /></svg>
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
    text-overflow: ellipsis;
  }
  .words :global(code) {
    display: inline-block;
  }
  /* A camera needs dark on light, in either theme. */
  svg {
    width: 124px;
    border-radius: var(--radius-sm);
    background: white;
    shape-rendering: crispEdges;
  }
  .large {
    flex-flow: column-reverse;
    align-items: stretch;
  }
  .large .words {
    flex: none;
  }
  .large svg {
    align-self: center;
    width: min(100%, 52dvh);
    border-radius: var(--radius-lg);
  }
</style>
