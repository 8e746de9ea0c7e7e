<!-- @component Sets, changes or lifts the time that the game has left. -->
<script lang="ts">
  import Button from '$lib/kit/Button.svelte';
  import Field from '$lib/kit/Field.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import { locale, t } from '@freehold/i18n';
  import { describeMinutes } from '@freehold/narration';
  import { MINUTE_MS } from '@freehold/table';
  import { describeLength, LENGTH_ADVICE, minutesIn, minutesLeft } from '@freehold/views';
  import { useScreen } from '../screen.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  const USUAL = [10, 20, 30, 60].map((value) => ({ value, label: describeLength(value) }));

  const screen = useScreen();
  const form = $props.id();
  let text = $state(String(minutesLeft(screen.view.timer, Date.now()) ?? (screen.view.timer ? 10 : 30)));
  const minutes = $derived(minutesIn(text) ?? null);
  const error = $derived(minutes ? null : LENGTH_ADVICE);
  const until = $derived(
    new Intl.DateTimeFormat(locale(), { timeStyle: 'short' }).format(Date.now() + (minutes ?? 0) * MINUTE_MS),
  );

  function finishAfter(length: number | null): void {
    void screen.table.finishAfter(length);
    screen.close();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (minutes) finishAfter(minutes);
  }
</script>

<TableDialog title={t`Finish on time`} size="small">
  <form id={form} class="stack" onsubmit={submit} novalidate>
    <Segmented
      label={t`Usual lengths`}
      hideLabel
      options={USUAL}
      bind:value={() => minutes, (chosen) => (text = String(chosen))}
    />
    <Field
      label={t`Minutes to play, from now`}
      hint={t`With no pause, the round being played at ${until} is the last.`}
      {error}
    >
      <input inputmode="numeric" autocomplete="off" data-autofocus bind:value={text} />
    </Field>
  </form>
  {#snippet footer()}
    {#if screen.view.timer}<Button onclick={() => finishAfter(null)}>{t`No limit`}</Button>{/if}
    <Button variant="primary" type="submit" {form} disabledBecause={error}>
      {minutes ? t`Play for ${describeMinutes(minutes)}` : t`Play`}
    </Button>
  {/snippet}
</TableDialog>
