<!-- @component The current photo, or the one that a word came from, over what the story is made of. -->
<script lang="ts">
  import { useEditor } from '../../state/editor.svelte';
  import Segments from '../../ui/Segments.svelte';
  import LitPhoto from '../LitPhoto.svelte';
  import Pane from '../Pane.svelte';
  import CaptionPane from './CaptionPane.svelte';
  import CorpusPane from './CorpusPane.svelte';

  const VIEWS = ['This photo', 'List and corpus'] as const;
  const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

  const { album } = useEditor();
  let view = $state<(typeof VIEWS)[number]>('This photo');

  const sourceIndex = $derived(album.frames.findIndex(({ id }) => id === album.shown?.frameId));
  const source = $derived(album.frames[sourceIndex]);
  const frame = $derived(source ?? album.current);
  const takenAt = $derived(Date.parse(frame?.photo.takenAt ?? ''));
</script>

<Pane label="Inspector" side="right">
  {#if frame && album.current}
    <figure>
      <div class="viewer"><LitPhoto {frame} /></div>
      <figcaption class="row">
        <span class="grow one-line" role="status">
          {#if source && album.shown}
            <b>“{album.shown.word}”</b>
            {album.shown.cells ? 'was seen here, in' : 'is your word for'} photo {sourceIndex + 1}
          {:else}<b>{frame.photo.file}</b>{/if}
        </span>
        {#if !source && takenAt}<span class="hint">{TIME.format(takenAt)}</span>{/if}
      </figcaption>
    </figure>
    <Segments
      label="Views"
      value={view}
      options={VIEWS}
      nameOf={String}
      onchange={(chosen) => (view = chosen)}
    />
    {#if view === 'This photo'}
      {#key album.current.id}<CaptionPane frame={album.current} />{/key}
    {:else}
      <CorpusPane />
    {/if}
  {/if}
</Pane>

<style>
  figure {
    position: sticky;
    z-index: 1;
    top: -14px;
    margin: -14px -4px -8px;
    padding: 14px 4px 8px;
    background: var(--panel);
  }
  .viewer {
    display: grid;
    place-content: center;
    height: clamp(150px, 29vh, 290px);
    margin-bottom: 8px;
    border-radius: var(--radius);
    background: var(--well);
    container-type: size;
  }
  b {
    font-weight: 600;
  }
</style>
