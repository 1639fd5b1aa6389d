<!-- @component The frame round one character, place or prop: a preview, the frames that show it, and a pane of controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Recipient } from '../../shared/cast/intake';
  import { frameSchema } from '../../shared/document/frame';
  import type { Staging } from '../../shared/document/staging';
  import { imageUrl } from '../../shared/ipc/images';
  import { frameToSvg } from '../../shared/picture/frame-svg';
  import { useEditor } from '../state/editor.svelte';
  import FramePicture from '../ui/FramePicture.svelte';
  import Section from '../ui/Section.svelte';
  import Svg from '../ui/Svg.svelte';
  import { howOften } from './appearances';
  import { artDrop } from './art-drop';
  import { useCast } from './cast.svelte';

  const MOST_FRAMES = 5;

  interface Props extends Required<Recipient> {
    preview: Staging;
    shows: (staging: Staging) => boolean;
    /** Beside the name. */
    actions: Snippet;
    /** Under the preview. */
    tray?: Snippet;
    children: Snippet;
  }
  const { role, name, preview, shows, actions, tray, children }: Props = $props();
  const editor = useEditor();
  const { store, selection } = editor;
  const cast = useCast();
  let width = $state(16);
  let height = $state(9);
  const frames = $derived(store.frames.filter(({ staging }) => staging && shows(staging)));
  const markup = $derived(
    frameToSvg(frameSchema.parse({ id: 'preview', order: '', staging: preview }), store.wardrobe, {
      aspectRatio: width / height || 1,
      look: store.settings.look,
      imageUrl,
    }),
  );

  function goTo(id: string): void {
    selection.select(id);
    editor.tab = 'Board';
  }
</script>

<div class="sheet" {@attach artDrop((files) => cast.takeIn(files, { role, name }))}>
  <section class="desk" aria-label="Preview">
    <div class="row">
      <h2 class="grow one-line">{name}</h2>
      {@render actions()}
    </div>
    <div
      class="preview"
      role="img"
      aria-label="{name}, as frames show it"
      bind:clientWidth={width}
      bind:clientHeight={height}
    >
      <Svg {markup} />
    </div>
    {@render tray?.()}
    <Section title={howOften(frames.length)}>
      <div class="frames" style:--ratio={store.aspectRatio}>
        {#each frames.slice(0, MOST_FRAMES) as frame (frame.id)}
          {const label = $derived(`Go to frame ${store.frameIds.indexOf(frame.id) + 1}`)}
          <button aria-label={label} title={label} onclick={() => goTo(frame.id)}>
            <FramePicture {frame} />
          </button>
        {:else}
          <p class="muted">Write “{name}” in the story, and the frames that show it appear here.</p>
        {/each}
      </div>
    </Section>
  </section>
  <section class="pane" aria-label="Inspector">{@render children()}</section>
</div>

<style>
  .sheet {
    display: grid;
    grid-template: 100% / minmax(0, 1fr) 330px;
    outline-offset: -4px;
  }
  .desk {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 12px 24px 16px;
  }
  h2 {
    font-size: 17px;
    font-weight: 600;
    letter-spacing: -0.01em;
  }
  .preview {
    flex: 1;
    border-radius: var(--radius-large);
    box-shadow: var(--shadow-large);
    contain: strict;
  }
  .frames {
    display: flex;
    gap: 8px;
  }
  .frames button {
    width: min(20% - 6.4px, 96px * var(--ratio));
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  .pane {
    --label-width: 76px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    padding: 12px 16px 16px;
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
</style>
