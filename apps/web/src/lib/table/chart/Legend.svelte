<!-- @component How to read the chart. Its samples take their colours from the drawing's own style sheet. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
</script>

<ul class="plain-list statechart" aria-label={t`How to read the chart`}>
  <li><b class="wait">{t`wait`}</b> {t`rests until a command`}</li>
  <li><b class="automatic">{t`automatic`}</b> {t`takes its first true line`}</li>
  <li><b class="command">{t`command`}</b> <b class="legal">{t`legal now`}</b></li>
  <li><b class="stub">{t`› state`}</b> {t`leads there`}</li>
  <li><b>↺</b> {t`stays`}</li>
  <li><b>+</b> {t`opens a group`}</li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-4);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  b {
    color: var(--ink);
    font-weight: 600;
  }
  b[class] {
    padding: 1px 6px;
    border-radius: 4px;
  }
  .wait {
    background: var(--chart-wait);
    color: var(--chart-on-wait);
  }
  .automatic,
  .stub {
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  b.stub {
    border-radius: 9px;
  }
  .command {
    background: var(--chart-key);
  }
  .legal {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
