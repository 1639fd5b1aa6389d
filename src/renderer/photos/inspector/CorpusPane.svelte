<!-- @component The relational generator's list, and the corpus that it made of it. -->
<script lang="ts">
  import { useEditor } from '../../state/editor.svelte';
  import Section from '../../ui/Section.svelte';
  import { sentenceCase } from '../../../shared/words';
  import { pointsAt } from '../pointing';

  const { album } = useEditor();
  const { corpus } = $derived(album.teller);

  const traced = (words: string): ReturnType<typeof pointsAt> =>
    pointsAt(album, () => album.sources.of(words, album.index));
</script>

{#if corpus}
  <Section title="List">
    {#each Object.entries(corpus.list) as [kind, words] (kind)}
      <div class="kind">
        <span class="muted">{sentenceCase(kind)}s</span>
        <ul class="row" aria-label="{kind}s">
          {#each words as word (word)}<li {@attach traced(word)}>{word}</li>{/each}
        </ul>
      </div>
    {/each}
  </Section>
  <Section title="Corpus">
    <p class="hint">
      The writer’s notes. Each marked word is from the list, and took the place of the one struck out.
    </p>
    {#each corpus.passages as passage, at (at)}
      <!-- prettier-ignore -->
      <p class="passage">{#each passage as { text, was }, piece (piece)}{#if was}<del>{was}</del>&nbsp;<ins {@attach traced(text)}>{text}</ins>{:else}{text}{/if}{/each}</p>
    {/each}
  </Section>
{:else}
  <p class="hint">
    Write the story, or a part of it, to see the list of words from the photos and the short passages in which
    they are mixed.
  </p>
{/if}

<style>
  .kind {
    display: grid;
    grid-template-columns: 72px minmax(0, 1fr);
    align-items: baseline;
  }
  ul {
    flex-wrap: wrap;
    gap: 4px;
  }
  li {
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--well);
    overflow-wrap: anywhere;
  }
  .passage {
    padding: 2px 0 2px 10px;
    border-left: 2px solid var(--line);
    line-height: 21px;
    overflow-wrap: anywhere;
    user-select: text;
  }
  del {
    color: var(--muted);
  }
  ins {
    padding: 1px 3px;
    border-radius: 4px;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 500;
    text-decoration: none;
  }
</style>
