<!-- @component Shows the frames that a file would make, and what a new draft would do to the board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { VList } from 'virtua/svelte';
  import { layoutChange, storyEdit } from '../../shared/document/story';
  import type { Manuscript } from '../../shared/story/manuscript';
  import { revisionEdit } from '../../shared/story/revise';
  import { counted } from '../../shared/words';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segments from '../ui/Segments.svelte';
  import { countOf, likeliestChoice, PURPOSES, revisionsOf } from './choices';
  import PreviewRow, { type Row } from './PreviewRow.svelte';

  const PURPOSE_NAMES = { add: 'Add to the end', revise: 'Update the board to this draft' };

  const { manuscript, onclose }: { manuscript: Manuscript; onclose: () => void } = $props();
  const editor = useEditor();
  const { store, selection } = editor;

  // Frames may be drawn while the dialog is open, but their words stay as they are.
  const revisions = untrack(() => revisionsOf(store.project, manuscript));
  let { purpose, cutting } = $state(likeliestChoice(revisions));

  const revision = $derived(revisions[cutting]);
  const isRevising = $derived(purpose === 'revise');
  const hasLongParagraphs = revisions.sentences.lines.length > revisions.paragraphs.lines.length;

  const rows = $derived.by((): Row[] => {
    const first = isRevising ? 1 : store.frames.length + 1;
    const lines = revision.lines.map(({ line, fate }, index) => ({
      line,
      number: first + index,
      fate: isRevising ? fate : undefined,
    }));
    const removed = revision.removed.map((line): Row => ({ line, fate: 'removed' }));
    return isRevising ? [...lines, ...removed] : lines;
  });

  const summary = $derived.by(() => {
    if (!isRevising) return counted(revision.lines.length, 'frame');
    const counts = {
      unchanged: countOf(revision, 'kept', 'moved'),
      reworded: countOf(revision, 'reworded'),
      new: countOf(revision, 'new'),
      removed: revision.removed.length,
    };
    const told = Object.entries(counts).filter(([, count]) => count > 0);
    return told.map(([fate, count]) => `${count.toLocaleString('en-GB')} ${fate}`).join(', ');
  });

  function accept(): void {
    const edit = (isRevising ? revisionEdit : storyEdit)(store.project, revision.story);
    const beginsWithScript = store.frames.length === 0 && manuscript.kind === 'script';
    store.apply(edit);
    if (beginsWithScript) store.follow([layoutChange(store.project, 'storyboard')]);
    selection.reveal(edit);
    editor.tab = 'Board';
    onclose();
  }
</script>

<Dialog title="Import “{manuscript.title}”" width={680} {onclose}>
  {#if store.frames.length > 0}
    <Segments
      label="What to do with it"
      value={purpose}
      options={PURPOSES}
      nameOf={(option) => PURPOSE_NAMES[option]}
      onchange={(option) => (purpose = option)}
    />
  {/if}
  {#if manuscript.kind === 'prose'}
    <label class="row">
      <input
        type="checkbox"
        checked={cutting === 'paragraphs'}
        onchange={(event) => (cutting = event.currentTarget.checked ? 'paragraphs' : 'sentences')}
      />
      One frame a paragraph
      <span class="muted">
        {hasLongParagraphs
          ? 'Otherwise a long one is cut at its sentences.'
          : 'None here is long enough to cut.'}
      </span>
    </label>
  {/if}
  <div class="rows">
    <VList data={rows} itemSize={40} role="list" aria-label="Frames to import" tabindex={0}>
      {#snippet children(row)}<PreviewRow {...row} />{/snippet}
    </VList>
  </div>
  {#snippet actions()}
    <span class="grow muted" role="status">{summary}</span>
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" autofocus onclick={accept}>{isRevising ? 'Update' : 'Import'}</Button>
  {/snippet}
</Dialog>

<style>
  .rows {
    height: min(420px, 50vh);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
