<!-- @component The bar at the top of every page but a table: the logo, the sections, the language and the theme. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { page } from '$app/state';
  import { HAS_SERVER, linkTo } from './address.ts';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import Logo from './Logo.svelte';
  import ThemeSwitch from './ThemeSwitch.svelte';

  const SECTIONS = [
    { label: t`Play`, href: linkTo('/'), paths: /^\/(new|play\/.*|boards.*)?$/ },
    {
      label: t`Learn`,
      href: linkTo('/learn'),
      paths: /^\/(learn|rules|puzzles|mistakes|progress|odds|compare)\b/,
    },
    ...(HAS_SERVER ? [{ label: t`Online`, href: linkTo('/online'), paths: /^\/(online|room)\b/ }] : []),
    { label: t`Replay`, href: linkTo('/replay'), paths: /^\/replay\b/ },
    { label: t`Chart`, href: linkTo('/chart'), paths: /^\/chart\b/ },
  ];

  /** Following the link would write over the fragment, which can hold the page's path or a whole game. */
  function skip(event: Event): void {
    event.preventDefault();
    document.getElementById('content')?.focus();
  }
</script>

<header class="line">
  <a class="skip" href="#content" onclick={skip}>{t`Skip to the content`}</a>
  <a class="brand" href={linkTo('/')}><Logo /></a>
  <nav aria-label={t`Sections`}>
    {#each SECTIONS as { label, href, paths } (href)}
      <a {href} aria-current={paths.test(page.route.id ?? '?') ? 'page' : undefined}>{label}</a>
    {/each}
  </nav>
  <div class="switches line"><span class="language"><LanguageSwitch /></span><ThemeSwitch /></div>
</header>

<style>
  header {
    gap: var(--space-5);
    height: var(--header);
    padding-inline: max(var(--gutter), (100% - var(--page-width)) / 2);
    border-bottom: 1px solid var(--line);
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  .brand {
    border-radius: var(--radius-sm);
    font-size: 1.35rem;
  }
  nav {
    display: flex;
    flex: 1;
    align-self: stretch;
  }
  nav a {
    position: relative;
    display: grid;
    place-items: center;
    padding-inline: 14px;
    color: var(--ink-soft);
    font-weight: 600;
    outline-offset: -6px;
    transition: color var(--quick);
  }
  nav a:hover,
  nav a[aria-current] {
    color: var(--ink);
  }
  nav a[aria-current]::after {
    position: absolute;
    inset: auto 10px -1px;
    border-top: 3px solid var(--accent);
    border-radius: 3px 3px 0 0;
    content: '';
  }
  .switches {
    gap: 0;
  }
  .skip {
    position: absolute;
    top: var(--space-2);
    z-index: 5;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-2);
  }
  .skip:not(:focus) {
    translate: 0 -200%;
  }
  @media (max-width: 640px) {
    header {
      gap: var(--space-1);
      padding-inline: var(--space-3) var(--space-1);
    }
    .brand {
      width: 1.3em;
      overflow: hidden;
    }
    .brand :global(svg) {
      flex: none;
    }
    /* The foot of the page has it instead. */
    .language {
      display: none;
    }
    nav {
      column-gap: 6px;
    }
    nav a {
      white-space: nowrap;
      flex: auto;
      padding-inline: 0;
      font-size: 0.92rem;
    }
    nav a[aria-current]::after {
      inset-inline: 6px;
    }
  }
  /* Longer words need the logo's room, and the first section leads to the same page. */
  @media (max-width: 420px) {
    .brand:not(:lang(en)) {
      display: none;
    }
    nav a:not(:lang(en)) {
      font-size: clamp(0.75rem, 3.8vw, 0.92rem);
    }
  }
</style>
