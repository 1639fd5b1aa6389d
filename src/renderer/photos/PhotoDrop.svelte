<!-- @component Takes photos and folders that are dropped anywhere that nothing else takes them. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { useEditor } from '../state/editor.svelte';
  import { droppedFiles, holdsFolder, holdsPhoto } from '../ui/arrivals';

  const editor = useEditor();
  let isOver = $state(false);

  function filesOf({ dataTransfer }: DragEvent): DataTransfer | null {
    return dataTransfer?.types.includes('Files') && !document.querySelector(':modal') ? dataTransfer : null;
  }

  function ondragover(event: DragEvent): void {
    const files = filesOf(event);
    if (!files) return;
    event.preventDefault();
    isOver = editor.tab === 'Photos' || [...files.items].some(({ type }) => type.startsWith('image/'));
  }

  function ondrop(event: DragEvent): void {
    const files = filesOf(event);
    if (!files || event.defaultPrevented) return;
    if (editor.tab !== 'Photos' && !holdsPhoto(files) && !holdsFolder(files)) return;
    event.preventDefault();
    event.stopPropagation();
    editor.tab = 'Photos';
    void editor.notices.attempt(async () => editor.album.add(await droppedFiles(files)));
  }

  function ondropcapture(event: DragEvent): void {
    isOver = false;
    // The Board takes pictures, and has no use for a folder.
    if (editor.tab === 'Board' && event.dataTransfer && holdsFolder(event.dataTransfer)) ondrop(event);
  }
</script>

<svelte:window
  {ondragover}
  {ondrop}
  {ondropcapture}
  ondragovercapture={() => (isOver = false)}
  ondragleavecapture={({ relatedTarget }) => (isOver &&= relatedTarget !== null)}
/>

{#if isOver}
  <div aria-hidden="true">
    <p class="row"><ImagePlus size={20} />Drop photos to tell their story</p>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 9;
    inset: 8px;
    display: grid;
    place-content: center;
    border: 3px dashed var(--accent);
    border-radius: 16px;
    background: color-mix(in oklab, var(--accent-soft) 70%, transparent);
    pointer-events: none;
  }
  p {
    gap: 10px;
    padding: 14px 22px;
    border-radius: var(--radius-large);
    background: var(--accent-fill);
    color: white;
    font-size: 16px;
    font-weight: 600;
    box-shadow: var(--shadow-large);
  }
</style>
