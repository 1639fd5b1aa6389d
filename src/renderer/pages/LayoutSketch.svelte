<!-- @component A layout in miniature. -->
<script lang="ts">
  import type { Layout } from '../../shared/document/page-setup';

  /** Each is the paper, the panels and the lines of text, in a square of 48. */
  const SKETCHES: Record<Layout, [paper: string, panels: string, lines: string]> = {
    comic: [
      'M10 4h28v40H10z',
      'M13 7h22v11H13zM13 20h8v10h-8zM23 20h12v10H23zM13 32h13v9H13zM28 32h7v9h-7z',
      '',
    ],
    strip: [
      'M3 11h42v26H3z',
      'M6 14h11v9H6zM19 14h10v9H19zM31 14h11v9H31zM6 25h11v9H6zM19 25h10v9H19zM31 25h11v9H31z',
      '',
    ],
    webtoon: ['M15 0h18v48H15z', 'M17 3h14v11H17zM17 18h11v12H17zM20 34h11v11H20z', ''],
    book: ['M4 9h40v30H4z', 'M7 12h34v17H7z', 'M12 32.5h24M17 35.5h14'],
    storyboard: [
      'M3 9h42v30H3z',
      'M6 12h11v7H6zM19 12h10v7H19zM31 12h11v7H31zM6 25h11v7H6zM19 25h10v7H19zM31 25h11v7H31z',
      'M6 21.5h9M19 21.5h8M31 21.5h9M6 34.5h9M19 34.5h8M31 34.5h9',
    ],
  };

  const { layout }: { layout: Layout } = $props();
  const [paper, panels, lines] = $derived(SKETCHES[layout]);
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  <path d={paper} fill="white" stroke="#c6c0b7" stroke-width="0.6" />
  <path d={panels} fill="#a99cf2" />
  <path d={lines} stroke="#645f70" stroke-width="1.2" />
</svg>

<style>
  svg {
    height: 86%;
  }
</style>
