<script lang="ts">
  import Images from '@lucide/svelte/icons/images';
  import Lock from '@lucide/svelte/icons/lock';
  import { useEditor } from '../state/editor.svelte';
  import { arrivalOf } from '../ui/arrivals';
  import EmptyState from '../ui/EmptyState.svelte';
  import AddPhotos from './AddPhotos.svelte';
  import PhotoInspector from './inspector/PhotoInspector.svelte';
  import { photoCommands } from './photo-commands';
  import Parts from './story/Parts.svelte';
  import Remarks from './story/Remarks.svelte';
  import StoryBar from './story/StoryBar.svelte';
  import TellerNews from './story/TellerNews.svelte';
  import TellingPane from './telling/TellingPane.svelte';

  const editor = useEditor();
  const { album, commands } = editor;
  const isEmpty = $derived(!album.current && album.intake.waiting.length === 0);

  $effect(() => commands.handle(photoCommands(editor)));

  function onpaste(event: ClipboardEvent): void {
    const data = event.clipboardData;
    // A word processor puts a picture of the words beside the words.
    const isText = document.activeElement?.matches('input, textarea') && data?.getData('text/plain');
    if (!data?.files.length || isText) return;
    event.preventDefault();
    void album.add([...data.files].map(arrivalOf));
  }
</script>

<svelte:document {onpaste} />

<div class="photos">
  <TellingPane />
  {#if isEmpty}
    <div class="invitation">
      <EmptyState
        icon={Images}
        title="Drop photos, get a story"
        text="Drop a few photos or a whole folder anywhere on this window, or paste them. Each becomes a page of a story that you can change, print or have drawn."
      >
        <div class="row"><AddPhotos isFirst /></div>
        <span class="row muted promise">
          <Lock size={13} aria-hidden="true" />No photo leaves this computer.
        </span>
        <Remarks />
      </EmptyState>
    </div>
  {:else}
    <section aria-label="Story">
      <div class="top"><StoryBar /><TellerNews /><Remarks /></div>
      <Parts />
    </section>
    <PhotoInspector />
  {/if}
</div>

<style>
  .photos {
    display: grid;
    grid-template: 100% / clamp(272px, 20vw, 300px) minmax(0, 1fr) clamp(260px, 23.5vw, 400px);
    height: 100%;
  }
  .invitation {
    grid-column: span 2;
    margin: 24px;
    border: 2px dashed var(--line-strong);
    border-radius: 20px;
  }
  .promise {
    margin: 8px 0;
  }
  section {
    --measure: 940px;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    width: min(100%, var(--measure));
    margin: 0 auto;
    padding: 14px 24px 8px;
  }
</style>
