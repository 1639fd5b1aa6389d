<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { useEditor } from '../state/editor.svelte';
  import { pickPhotos } from '../ui/arrivals';
  import Button from '../ui/Button.svelte';

  const { isFirst = false }: { isFirst?: boolean } = $props();
  const { album } = useEditor();

  async function pick(what: 'files' | 'folder'): Promise<void> {
    const arrivals = await pickPhotos(what);
    if (arrivals.length > 0) await album.add(arrivals);
  }
</script>

{#if isFirst}
  <Button icon={ImagePlus} kind="primary" onclick={() => pick('files')}>Choose photos…</Button>
  <Button icon={FolderOpen} onclick={() => pick('folder')}>Choose a folder…</Button>
{:else}
  <Button icon={ImagePlus} label="Add photos…" onclick={() => pick('files')} />
  <Button icon={FolderOpen} label="Add a folder…" onclick={() => pick('folder')} />
{/if}
