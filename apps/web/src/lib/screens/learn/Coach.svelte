<!-- @component A card in the place of the decision, with what an exercise has to say and the ways on from there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import type { IconName } from '$lib/kit/icons.ts';

  interface Props {
    title: string;
    icon: IconName;
    tone?: 'good' | 'bad';
    children: Snippet;
    actions: Snippet;
  }

  let { title, icon, tone, children, actions }: Props = $props();
  const id = $props.id();

  /** Unless a button asks for the focus, the card takes it, so that a second Enter does not pass over what it says. */
  function takeFocus(card: HTMLElement): void {
    (card.querySelector<HTMLElement>('[data-autofocus]') ?? card).focus({ preventScroll: true });
  }
</script>

<section
  class={['card column', tone]}
  aria-labelledby={id}
  aria-describedby="{id}-body"
  tabindex="-1"
  {@attach takeFocus}
>
  <h2 class="line" {id}><span class="centred"><Icon name={icon} size={18} /></span>{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div id="{id}-body" class="body stack scrolls" tabindex="0" role="group" aria-labelledby={id}>
    {@render children()}
  </div>
  <div class="actions">{@render actions()}</div>
</section>

<style>
  section {
    --tone: var(--brass-bright);
    gap: 10px;
    min-height: 0;
    padding: 14px var(--space-4) var(--space-3);
    border: 0;
    box-shadow:
      inset 0 4px 0 var(--tone),
      0 0 0 1px var(--line),
      var(--shadow-3);
    animation: rise var(--calm) var(--ease);
  }
  .good {
    --tone: var(--good);
  }
  .bad {
    --tone: var(--danger);
  }
  h2 {
    font-size: 1.25rem;
  }
  h2 span {
    flex: none;
    width: 28px;
    height: 28px;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
  }
  .body {
    --gap: var(--space-2);
    align-content: start;
    min-height: 0;
    font-size: 0.95rem;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .actions > :global(*) {
    flex: auto;
    padding-inline: 0.6em;
  }
  @keyframes rise {
    from {
      translate: 0 10px;
    }
  }
  @media (max-width: 899px) {
    section {
      gap: var(--space-2);
      max-height: 62dvh;
      padding: 12px 12px 8px;
    }
    .body {
      font-size: 0.9rem;
    }
  }
</style>
