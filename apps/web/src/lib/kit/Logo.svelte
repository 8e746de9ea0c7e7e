<!-- @component The mark, a house with a keyhole, and the name beside it. It takes the font's size. -->
<script lang="ts"></script>

<span>
  <svg viewBox="0 0 32 32" aria-hidden="true">
    <rect width="32" height="32" rx="8" fill="#1b6350" />
    <path d="M16 5.5L5.5 14.5h2.7V26h15.6V14.5h2.7z" fill="#fdf8ea" />
    <path d="M16 13.3a2.7 2.7 0 0 0-1.2 5.1l-.8 4.4h4l-.8-4.4a2.7 2.7 0 0 0-1.2-5.1z" fill="#b9821c" />
  </svg>
  <span>Freehold</span>
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    font-family: var(--font-display);
    font-weight: 650;
    letter-spacing: -0.015em;
    vertical-align: middle;
  }
  svg {
    width: 1.3em;
    height: 1.3em;
  }
</style>
