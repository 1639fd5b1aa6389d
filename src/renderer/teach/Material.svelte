<!-- @component What is about to be taught: the frames with their captions, or the regions found in them. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useEditor } from '../state/editor.svelte';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';
  import Segments from '../ui/Segments.svelte';
  import { counted } from '../../shared/words';
  import Captions from './Captions.svelte';
  import { VIEWS, type Draft } from './draft.svelte';
  import Lines from './Lines.svelte';
  import Regions from './Regions.svelte';
  import Sheet from './Sheet.svelte';

  const { draft }: { draft: Draft } = $props();
  const { teacher } = useEditor();
  const { survey, folder } = $derived(draft);
</script>

<Sheet
  title={survey ? counted(survey.frames.length, 'frame') : 'This story’s cast'}
  summary={survey ? `${survey.layout} · ${folder?.folder}` : 'Its frames are rendered from the cut-outs'}
>
  {#snippet actions()}
    {#if survey}
      <div class="views">
        <Segments label="View" value={draft.view} options={VIEWS} onchange={(view) => (draft.view = view)} />
      </div>
    {/if}
    <Button icon={X} label="Close this lesson" onclick={() => teacher.close()} />
  {/snippet}
  {#if survey?.obstacle}<Banner isFailure text="This folder cannot be taught yet: {survey.obstacle}" />{/if}
  {#if survey?.skipped.length}
    <Lines summary="{counted(survey.skipped.length, 'picture')} will be skipped" lines={survey.skipped} />
  {/if}
  {#if survey && folder && draft.view === 'frames'}
    <Captions {draft} frames={survey.frames} folder={folder.folder} />
  {:else if !survey?.obstacle}
    <Regions {draft} />
  {/if}
</Sheet>

<style>
  .views {
    --segment-padding: 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>
