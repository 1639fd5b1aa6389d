<!-- @component An unseen copy of a row's text that lies behind it, gives it its height and underlines its mentions. -->
<script lang="ts">
  import type { Mention } from '../../../shared/document/reading';
  import { useEditor } from '../../state/editor.svelte';
  import { colourOf } from '../labels';

  const { text, mentions, open }: { text: string; mentions: Mention[]; open?: Mention } = $props();
  const { store } = useEditor();
  const apart = $derived(
    mentions
      .toSorted((a, b) => a.start - b.start)
      .filter(({ start }, index, all) => start >= (all[index - 1]?.end ?? 0)),
  );

  /** One band for each character, so that "they" shows everyone it means. */
  function underline({ characters }: Mention): string {
    const bands = (characters.length > 0 ? characters : [undefined]).map((id, index, all) => {
      const colour = `oklch(from ${colourOf(id, store.wardrobe)} clamp(0.56, l, 0.74) c h)`;
      return `${colour} ${(100 * index) / all.length}% ${(100 * (index + 1)) / all.length}%`;
    });
    return `linear-gradient(90deg, ${bands.join()})`;
  }
</script>

<!-- prettier-ignore -->
<div aria-hidden="true">{#each apart as mention, index (index)}{text.slice(apart[index - 1]?.end ?? 0, mention.start)}<mark
  class={{ open: mention === open }}
  data-who={mention.characters.map((id) => store.characters[id]?.name).join()}
  style:background-image={underline(mention)}>{text.slice(mention.start, mention.end)}</mark
>{/each}{text.slice(apart.at(-1)?.end ?? 0)}&ZeroWidthSpace;</div>

<style>
  div {
    color: transparent;
    overflow-wrap: break-word;
    white-space: pre-wrap;
  }
  mark {
    padding-bottom: 2px;
    background: bottom / 100% 2px no-repeat;
    color: inherit;
  }
  .open {
    anchor-name: --mention;
    background-color: var(--hover);
  }
</style>
