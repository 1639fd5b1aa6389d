<script lang="ts">
  import Palette from '@lucide/svelte/icons/palette';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Square from '@lucide/svelte/icons/square';
  import { drawStory } from '../../../shared/edits/photos';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import MenuItem from '../../ui/MenuItem.svelte';
  import Popover from '../../ui/Popover.svelte';
  import { counted } from '../../../shared/words';
  import AddPhotos from '../AddPhotos.svelte';
  import { isUntold } from '../teller.svelte';

  const editor = useEditor();
  const { album, store, selection, commands } = editor;
  const { intake, teller } = album;
  const untold = $derived(album.frames.filter(isUntold).length);
  const hasStory = $derived(untold < album.frames.length);
  const progress = $derived(
    intake.waiting.length > 0
      ? { label: 'Opening photos', done: intake.done, total: intake.done + intake.waiting.length }
      : teller.progress,
  );
  // One button does all of these in turn, so that it keeps the focus.
  const action = $derived.by(() => {
    if (album.isBusy) return { name: 'Stop', icon: Square, run: () => album.stop() };
    if (untold === 0)
      return { name: 'Write again', icon: RefreshCw, run: () => commands.run('regenerateAll') };
    return {
      name: hasStory ? 'Write the rest' : 'Write the story',
      icon: Sparkles,
      run: () => teller.tell(isUntold),
    };
  });

  function draw(where: 'after' | 'instead'): void {
    const edit = drawStory(store.project, where);
    store.apply(edit);
    selection.reveal(edit);
    editor.tab = 'Board';
  }
</script>

<div class="row bar">
  <h2>{counted(album.frames.length, 'photo')}</h2>
  <AddPhotos />
  <div class="row grow status">
    {#if progress}
      {const { label, done, total } = $derived(progress)}
      {#if total > 0}<progress aria-label={label} value={done} max={total}></progress>{/if}
    {/if}
    <span class="muted one-line" role="status">{progress ? `${progress.label}…` : ''}</span>
  </div>
  <Popover label="Where the drawings go">
    {#snippet trigger(opener)}
      <Button icon={Palette} disabled={!hasStory || album.isBusy} {...opener}>Draw this story</Button>
    {/snippet}
    <MenuItem onclick={() => draw('after')}>Add drawn frames after the photos</MenuItem>
    <MenuItem onclick={() => draw('instead')}>Replace the photos with drawings</MenuItem>
  </Popover>
  <Button icon={action.icon} kind={album.isBusy ? 'plain' : 'primary'} onclick={action.run}>
    {action.name}
  </Button>
</div>

<style>
  .bar {
    flex-wrap: wrap;
  }
  h2 {
    margin-right: 2px;
    font-size: 13px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .status {
    gap: 8px;
    padding: 0 6px;
  }
  progress {
    flex: 0 1 80px;
    min-width: 24px;
  }
</style>
