<!-- @component Asks for a name and a piece. -->
<script lang="ts">
  import { PIECES, type Seat } from '@freehold/engine';
  import { checkName } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import type { SeatView } from '@freehold/protocol';
  import { describePiece } from '@freehold/views';
  import { OWN_PROFILE } from '$lib/files/own-profile.ts';
  import Field from '$lib/kit/Field.svelte';
  import Piece from '$lib/kit/Piece.svelte';
  import { validity } from '$lib/kit/validity.ts';

  interface Props {
    name: string;
    piece: string;
    /** The seat whose colour the chosen piece has. */
    seat: Seat;
    /** The room's seats. A computer player gives up its name or its piece to a person. */
    seats?: readonly SeatView[];
    /** It is all that stands between a guest and the game. */
    autofocus?: boolean;
  }

  let { name = $bindable(), piece = $bindable(), seat, seats = [], autofocus = false }: Props = $props();
  const group = $props.id();

  const others = $derived(seats.filter(({ bot }) => bot === null));
  const isProfile = $derived(OWN_PROFILE.isNamed(name));
  const hint = $derived(
    isProfile
      ? t`You play as your profile.`
      : OWN_PROFILE.ticket()
        ? t`Under this name you are a guest.`
        : undefined,
  );
  const names = $derived(isProfile ? [] : others.flatMap((other) => other.name ?? []));
  const error = $derived(name && (checkName(name, names)?.message ?? ''));
  const free: string[] = $derived(PIECES.filter((one) => others.every((other) => other.piece !== one)));
  const choices: readonly string[] = $derived(free.length > 0 ? free : PIECES);

  $effect(() => {
    if (!choices.includes(piece))
      piece = choices.find((one) => seats.every((other) => other.piece !== one)) ?? choices[0];
  });
</script>

<div class="stack">
  <Field label={t`Your name`} {hint} {error}>
    <!-- svelte-ignore a11y_autofocus (the page asks for it where nothing else is to be done) -->
    <input
      required
      {autofocus}
      dir="auto"
      autocomplete="nickname"
      spellcheck="false"
      bind:value={name}
      {@attach validity(error)}
    />
  </Field>
  <fieldset aria-label={t`Your piece`}>
    {#each PIECES as one (one)}
      <label
        class="centred"
        title={choices.includes(one) ? describePiece(one) : t`The ${describePiece(one)} is taken`}
      >
        <input
          class="covering"
          type="radio"
          name={group}
          aria-label={describePiece(one)}
          value={one}
          disabled={!choices.includes(one)}
          bind:group={piece}
        />
        <Piece
          player={{ name, piece: one }}
          {seat}
          bare={one !== piece}
          size={one === piece ? '100%' : '62%'}
        />
      </label>
    {/each}
  </fieldset>
</div>

<style>
  .stack {
    max-width: 440px;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 5px;
  }
  label {
    position: relative;
    aspect-ratio: 1;
    border-radius: 50%;
    color: var(--ink-soft);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  label:hover {
    background: var(--hover);
  }
  label:has(:disabled) {
    opacity: 0.3;
  }
</style>
