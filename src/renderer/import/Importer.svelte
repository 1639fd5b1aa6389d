<!-- @component Takes a story from the Import command or a drop anywhere on the window, and previews it. -->
<script lang="ts">
  import { admitStoryFile, storyExtensionOf, type Manuscript } from '../../shared/story/manuscript';
  import { useEditor } from '../state/editor.svelte';
  import { messageOf } from '../state/notices.svelte';
  import ImportDialog from './ImportDialog.svelte';

  /** These are meant as stories too, so they get the line that says which formats are read. */
  const UNREAD_DOCUMENT = /\.(?:doc|odt|rtf|pages|pdf|fadein|celtx)$/i;

  const { shell, notices, commands } = useEditor();
  let manuscript = $state.raw<Manuscript | null>(null);

  async function preview(read: () => Promise<Manuscript | null>): Promise<void> {
    manuscript = (await notices.attempt(read)) ?? null;
  }

  $effect(() => commands.handle({ import: () => preview(() => shell.call('chooseStory')) }));

  async function readDropped(file: File): Promise<Manuscript> {
    try {
      // Before it is loaded, since it may be of any size.
      admitStoryFile(file.name, file.size);
    } catch (error) {
      throw new Error(`${file.name}: ${messageOf(error)}`, { cause: error });
    }
    return shell.call('readStory', { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  }

  /** A story is imported even where it lands on something that takes pictures. */
  function ondropcapture(event: DragEvent): void {
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file || others.length > 0 || document.querySelector(':modal')) return;
    if (!storyExtensionOf(file.name) && !UNREAD_DOCUMENT.test(file.name)) return;
    event.preventDefault();
    event.stopPropagation();
    document.querySelector('[data-dropping]')?.removeAttribute('data-dropping');
    void preview(() => readDropped(file));
  }
</script>

<svelte:window {ondropcapture} />

{#if manuscript}
  {#key manuscript}<ImportDialog {manuscript} onclose={() => (manuscript = null)} />{/key}
{/if}
