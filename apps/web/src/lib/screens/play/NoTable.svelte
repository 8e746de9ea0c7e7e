<!-- @component Says why a game cannot be played in this tab, and offers whatever can still be had of it. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { download, downloadRecord } from '$lib/files/download.ts';
  import { startGame } from '$lib/files/saves/start-game.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Message from '$lib/kit/Message.svelte';
  import type { Absence } from './open-game.svelte.ts';

  let { absence, name, onreopen }: { absence: Absence; name: string | null; onreopen: () => void } = $props();

  const TITLES: Record<Absence['kind'], string> = {
    missing: t`This game is not here`,
    'no-storage': t`The saves are out of reach`,
    damaged: t`This save cannot be opened`,
    elsewhere: t`This game is open in another tab`,
    deleted: t`This game was deleted`,
  };
</script>

<Message title={TITLES[absence.kind]}>
  {#if absence.kind === 'missing'}
    {t`A saved game stays in the browser that played it, under the address that it was played at. To move one, download its record there and open the file here.`}
  {:else if absence.kind === 'elsewhere'}
    {t`One tab plays it at a time, so that no move is lost.`}
  {:else if absence.kind === 'deleted'}
    {t`That was done in another tab. This one can still bring it back.`}
  {:else if absence.kind === 'damaged'}
    {absence.cause} {t`It has been left as it is.`}
  {:else if absence.kind === 'no-storage'}
    {absence.cause}
  {/if}
  {#snippet actions()}
    {#if absence.kind === 'elsewhere'}
      <Button variant="primary" icon="play" onclick={onreopen}>{t`Play here`}</Button>
    {:else if absence.kind === 'deleted'}
      <Button variant="primary" icon="undo" onclick={() => startGame(absence.record, name)}>
        {t`Bring it back`}
      </Button>
    {:else if absence.kind === 'no-storage'}
      <Button variant="primary" icon="again" onclick={onreopen}>{t`Try again`}</Button>
    {:else if absence.kind === 'damaged'}
      <Button icon="download" onclick={() => download('freehold-damaged.jsonl', absence.text)}>
        {t`Download it`}
      </Button>
    {/if}
    {#if 'record' in absence}
      <Button icon="download" onclick={() => downloadRecord(absence.record, name)}>{t`Download`}</Button>
    {/if}
    <Button icon="home" href={linkTo('/')}>{t`Your games`}</Button>
  {/snippet}
</Message>
