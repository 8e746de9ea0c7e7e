<script lang="ts">
  import { t } from '@freehold/i18n';
  import { addressOfQuestion, ARGUMENTS, BLANK_QUESTION, queryOf, questionAt } from '@freehold/views/compare';
  import type { Asked, Question } from '@freehold/views/compare';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { addressOf, linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import type { IconName } from '$lib/kit/icons.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Tile from '$lib/kit/Tile.svelte';
  import Method from '$lib/screens/compare/Method.svelte';
  import QuestionDialog from '$lib/screens/compare/QuestionDialog.svelte';
  import Results from '$lib/screens/compare/Results.svelte';

  const ICONS: readonly IconName[] = ['coins', 'trade', 'flag', 'jail', 'again', 'dice'];
  const description = t`Computer players try both ways on the same dice, thousands of times, and say what a house rule really does.`;

  let asked = $state.raw<Asked | null>(null);
  /** The side that the dialog opened on, while it is open. */
  let changing = $state<number | null>(null);

  const question = $derived(asked && 'question' in asked ? asked.question : null);
  const common = $derived(question && ARGUMENTS.find((one) => isAbout(one.question, question)));
  const title = $derived(common?.label ?? (question ? t`Two sets of rules` : t`Settle an argument`));
  // These are text, so that a dialog's entry in the history, or the link to the content, starts no games afresh.
  const here = $derived(addressOf(page.url));
  const search = $derived(here.search);
  const hash = $derived(here.hash.includes('=') ? here.hash : '');

  $effect(() => {
    let isCurrent = true;
    void questionAt({ search, hash }).then((found) => isCurrent && (asked = found));
    return () => (isCurrent = false);
  });

  function isAbout(usual: Question, { sides }: Question): boolean {
    return queryOf(usual) === queryOf({ ...usual, sides });
  }

  async function ask(next: Question): Promise<void> {
    const address = await addressOfQuestion(next);
    changing = null;
    if (address === null) asked = { problem: t`That board is too large for an address to hold.` };
    else await goto(linkTo(`/compare${address}`));
  }
</script>

<Page {title} {description}>
  <div class="compare stack">
    <header class="row">
      <div>
        <h1>{title}</h1>
        <p class="muted">{common?.help ?? description}</p>
      </div>
      {#if question}
        <Button size="small" icon="left" href={linkTo('/compare')}>{t`All arguments`}</Button>
      {:else}
        <Button size="small" icon="dice" href={linkTo('/odds')}>{t`Odds`}</Button>
      {/if}
    </header>
    {#if asked && 'problem' in asked}
      <Notice tone="danger">{t`That question cannot be asked. ${asked.problem}`}</Notice>
    {/if}
    {#if question}
      {#key question}<Results {question} onask={ask} onchange={(side) => (changing = side)} />{/key}
      <h2>{t`Settle another argument`}</h2>
    {/if}
    <div class="tiles">
      {#each ARGUMENTS as { label, help, question: usual }, place (label)}
        <Tile {label} note={help} icon={ICONS[place]} href={linkTo(`/compare${queryOf(usual)}`)} />
      {/each}
    </div>
    <Tile
      tone="main"
      icon="settings"
      label={t`Compare your own rules`}
      note={t`Any two sets of house rules, boards or numbers of players.`}
      onclick={() => (changing = 1)}
    />
    {#if !question}<Method />{/if}
    {#if changing !== null}
      <QuestionDialog
        question={question ?? BLANK_QUESTION}
        opened={changing}
        onask={ask}
        onclose={() => (changing = null)}
      />
    {/if}
  </div>
</Page>

<style>
  .compare {
    --tile: 320px;
    gap: var(--space-4);
  }
  header {
    align-items: end;
    justify-content: space-between;
  }
  header p {
    margin-top: var(--space-1);
  }
  h1 {
    font-size: clamp(1.6rem, 6vw, var(--text-2xl));
  }
  h2 {
    margin-top: var(--space-4);
  }
</style>
