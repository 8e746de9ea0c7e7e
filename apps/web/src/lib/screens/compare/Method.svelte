<!-- @component How an argument is settled, in three steps. -->
<script lang="ts">
  import { t } from '@freehold/i18n';

  const STEPS = [
    {
      title: t`The same dice`,
      text: t`Each game is played twice, once under each set of rules, starting from the same luck. It all happens on this device, in a few seconds.`,
    },
    {
      title: t`An honest margin`,
      text: t`Every figure comes with the range in which the truth probably lies. If a difference may be chance, you are told so.`,
    },
    {
      title: t`Then play it`,
      text: t`Send the address to whoever doubted you, or start a game under either set of rules with one press.`,
    },
  ];
</script>

<section class="stack">
  <h2>{t`How it is settled`}</h2>
  <ol class="plain-list tiles">
    {#each STEPS as { title, text } (title)}
      <li>
        <h3>{title}</h3>
        <p class="muted">{text}</p>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    margin-top: var(--space-5);
  }
  ol {
    gap: var(--space-4) var(--space-5);
  }
  li {
    padding-top: var(--space-3);
    border-top: 3px solid var(--brass-bright);
  }
  p {
    margin-top: var(--space-1);
  }
</style>
