<!-- @component What was seen in one photo, for the author to put right. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { MOST_CAPTION_LENGTH, type Feature } from '../../../shared/document/photo';
  import {
    changePhoto,
    withFeature,
    withFeatureToggled,
    type PhotoFrame,
  } from '../../../shared/edits/photos';
  import { useEditor } from '../../state/editor.svelte';
  import Section from '../../ui/Section.svelte';
  import AddField from '../AddField.svelte';
  import { pointsAt } from '../pointing';
  import TracedText from '../TracedText.svelte';

  const { frame }: { frame: PhotoFrame } = $props();
  const { album, store, notices } = useEditor();
  // A field reports its change as it is left, by when another photo may be the current one.
  const id = untrack(() => frame.id);
  const { caption, features } = $derived(frame.photo);

  const phraseOf = ({ count, adjectives, noun }: Feature): string =>
    [count, ...adjectives, noun].join(' ').trim();

  function actionOn({ added, struck }: Feature): string {
    if (added) return 'Remove';
    return struck ? 'Bring back' : 'Strike out';
  }

  function changeFeatures(change: (features: Feature[]) => Feature[]): void {
    store.apply(changePhoto(store.project, id, (photo) => ({ features: change(photo.features) })));
  }

  function fix({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    const typed = currentTarget.value.trim();
    if (typed === store.project.frames[id]?.photo?.caption) return;
    void notices.attempt(() => album.teller.fixCaption(id, typed));
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    fix(event);
  }
</script>

<Section title="Caption">
  <div class="caption">
    <TracedText
      aria-label="Caption"
      placeholder="What the photo shows"
      maxlength={MOST_CAPTION_LENGTH}
      value={caption}
      index={album.index}
      onchange={fix}
      {onkeydown}
    />
  </div>
</Section>
<Section title="Features">
  <div class="row features">
    {#each features as feature, at (at)}
      {const Icon = $derived(feature.struck ? Undo : X)}
      <button
        class={['row', { struck: feature.struck, added: feature.added }]}
        aria-label="{actionOn(feature)} {phraseOf(feature)}"
        title={actionOn(feature)}
        onclick={() => changeFeatures((all) => withFeatureToggled(all, feature))}
        {@attach pointsAt(album, () => album.sources.of(feature.noun, album.index))}
      >
        <span class="one-line">{phraseOf(feature)}</span><Icon size={12} aria-hidden="true" />
      </button>
    {/each}
  </div>
  <AddField label="Add a feature" onadd={(words) => changeFeatures((all) => withFeature(all, words))} />
  <p class="hint">
    The story is made of these. Strike out what is wrong or does not matter; what you add is used first.
  </p>
</Section>

<style>
  .caption {
    display: flex;
    min-height: 54px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 21px;
  }
  .features {
    flex-wrap: wrap;
    margin-bottom: 2px;
  }
  button {
    max-width: 100%;
    height: 26px;
    padding: 0 8px 0 10px;
    border: 1px solid transparent;
    border-radius: 13px;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 500;
  }
  button:hover {
    border-color: currentColor;
  }
  .added {
    background: var(--accent-fill);
    color: white;
  }
  .struck {
    background: var(--well);
    color: var(--muted);
  }
  .struck span {
    text-decoration: line-through;
  }
</style>
