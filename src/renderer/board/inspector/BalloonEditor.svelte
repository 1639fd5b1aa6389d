<script lang="ts">
  import Reset from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { BALLOON_KINDS, hasSpeaker, UNPLACED, type Balloon } from '../../../shared/document/balloon';
  import type { Frame } from '../../../shared/document/frame';
  import { changeBalloon, removeBalloon, rewordBalloon } from '../../../shared/edits/balloons';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import { useBoard } from '../board.svelte';

  const { frame, balloon, index }: { frame: Frame; balloon: Balloon; index: number } = $props();
  const { store, selection } = useEditor();
  const board = useBoard();
  /** What is being typed, which the story may tidy before it comes back as the balloon's text. */
  let typed = $state<string | null>(null);

  function change(to: Partial<Balloon>): void {
    board.changeFrame(changeBalloon(frame, index, to));
  }

  function write(text: string): void {
    typed = text;
    board.changeFrame(rewordBalloon(frame, index, text), `balloon ${index}`);
  }
</script>

<div
  class={['balloon', { selected: selection.balloonIndex === index }]}
  role="group"
  aria-label="Balloon {index + 1}"
  onfocusin={() => selection.selectPart({ balloon: index })}
>
  <div class="row">
    <textarea
      class="grow"
      aria-label="Words"
      value={typed ?? balloon.text}
      oninput={(event) => write(event.currentTarget.value)}
      onkeydown={(event) => (event.ctrlKey || event.metaKey) && (typed = null)}
      onblur={() => (typed = null)}></textarea>
    {#if balloon.centre}
      <Button icon={Reset} label="Place automatically" onclick={() => change(UNPLACED)} />
    {/if}
    {#if !balloon.quoted}
      <Button
        icon={Trash}
        label="Remove balloon"
        onclick={() => board.changeFrame(removeBalloon(frame, index))}
      />
    {/if}
  </div>
  <Select
    label="Kind"
    value={balloon.kind}
    options={BALLOON_KINDS}
    onchange={(kind) => change({ kind, chosen: true })}
  />
  {#if hasSpeaker(balloon.kind)}
    <Select
      label="Speaker"
      value={balloon.speaker ?? ''}
      options={['', ...store.cast.map(({ id }) => id)]}
      nameOf={(id) => store.characters[id]?.name ?? 'Someone unseen'}
      onchange={(id) => change({ speaker: id || null, chosen: true })}
    />
  {/if}
</div>

<style>
  .balloon {
    display: grid;
    gap: 6px;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    --label-width: 56px;
  }
  .selected {
    border-color: var(--accent);
  }
  .row {
    align-items: start;
    gap: 2px;
  }
</style>
