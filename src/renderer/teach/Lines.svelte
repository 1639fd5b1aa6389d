<!-- @component A warning that opens to list its lines. -->
<script lang="ts">
  const MOST_SHOWN = 200;
  const { summary, lines }: { summary: string; lines: readonly string[] } = $props();
</script>

<details>
  <summary>{summary}</summary>
  <ul>
    {#each lines.slice(0, MOST_SHOWN) as line (line)}<li>{line}</li>{/each}
    {#if lines.length > MOST_SHOWN}<li>… and {lines.length - MOST_SHOWN} more.</li>{/if}
  </ul>
</details>

<style>
  details {
    padding: 10px 14px;
    border-radius: var(--radius-large);
    background: var(--caution-soft);
  }
  summary {
    font-weight: 500;
    cursor: pointer;
  }
  ul {
    margin-top: 6px;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
