<!-- @component Thirds, and the areas that are safe for action (93%) and for titles (90%). -->
<svg viewBox="0 0 300 300" preserveAspectRatio="none" role="img" aria-label="Guides">
  {#each ['halo', 'line'] as layer (layer)}
    <path class={layer} d="M100 0v300M200 0v300M0 100h300M0 200h300M10.5 10.5h279v279h-279z" />
    <path class={layer} d="M15 15h270v270h-270z" stroke-dasharray="6 5" />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .halo {
    stroke: #211c2b55;
    translate: 0.3px 0.5px;
  }
  .line {
    stroke: #fffd;
  }
</style>
