<!-- @component A suggested way to raise money, in a sentence, with the button that carries it out. -->
<script lang="ts">
  import { describeRaising, type Plan } from '@freehold/table';
  import Button from '$lib/design/Button.svelte';
  import Sentence from '$lib/design/Sentence.svelte';
  import { useScreen } from '../screen.svelte.ts';

  let { plan, label }: { plan: Plan; label: string } = $props();

  const screen = useScreen();
</script>

<div class="raising">
  <p><Sentence phrase={describeRaising(screen.state, plan)} cast={screen.state} /></p>
  <Button variant="primary" data-command="raise" onclick={() => screen.send(...plan.commands)}>
    {label}
  </Button>
</div>

<style>
  .raising {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-size: 0.9rem;
    line-height: 1.3;
  }
  p {
    flex: 1 1 11em;
  }
</style>
