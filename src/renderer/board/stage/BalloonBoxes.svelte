<script lang="ts">
  import { hasSpeaker } from '../../../shared/document/balloon';
  import type { Frame } from '../../../shared/document/frame';
  import { letterScene } from '../../../shared/lettering';
  import type { Scene } from '../../../shared/picture/scene';
  import { sentenceCase } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import { useBoard } from '../board.svelte';
  import { moveBalloon, moveTail, widenBalloon } from './gestures';
  import Handle from './Handle.svelte';
  import { movable, overlay } from './pointer';

  const { frame, scene }: { frame: Frame; scene: Pick<Scene, 'pieces'> } = $props();
  const { store, selection } = useEditor();
  const board = useBoard();
  const written = $derived(frame.balloons);
  const { balloons } = $derived(letterScene(written, scene, { aspectRatio: store.aspectRatio }));
</script>

<div>
  {#each balloons as { index, balloon, box, tail } (index)}
    {const selected = $derived(selection.balloonIndex === index)}
    <button
      class={{ selected }}
      style={overlay(box)}
      aria-label="{sentenceCase(balloon.kind)}: {balloon.text}"
      onfocus={() => board.selectPart({ balloon: index })}
      {...movable(board, frame, moveBalloon(frame, index, box))}
    ></button>
    {#if selected}
      <Handle
        label="Balloon width"
        at={{ x: box.x + box.width, y: box.y + box.height / 2 }}
        resizes="ew-resize"
        {frame}
        gesture={widenBalloon(frame, index, box)}
      />
      {#if hasSpeaker(balloon.kind)}
        {const tip = $derived(tail ?? { x: box.x + box.width / 2, y: box.y + box.height })}
        <Handle label="Balloon tail" at={tip} {frame} gesture={moveTail(frame, index, box, tip)} />
      {/if}
    {/if}
  {/each}
</div>

<style>
  div {
    display: contents;
    --tone: var(--accent-fill);
  }
  button {
    position: absolute;
    z-index: 3;
    width: stretch;
    height: stretch;
    border: 2px dashed transparent;
    border-radius: 6px;
    cursor: grab;
  }
  button:hover,
  .selected {
    border-color: var(--tone);
  }
  .selected {
    border-style: solid;
  }
</style>
