<script lang="ts">
  import type { Frame } from '../../../shared/document/frame';
  import { clamp, type Point } from '../../../shared/geometry';
  import { useBoard } from '../board.svelte';
  import type { Gesture } from './gestures';
  import { movable } from './pointer';

  interface Props {
    label: string;
    at: Point;
    frame: Frame;
    gesture: Gesture;
    /** A handle that resizes names its cursor. */
    resizes?: string;
  }
  const { label, at, frame, gesture, resizes }: Props = $props();
  const board = useBoard();
</script>

<button
  class={{ resizes }}
  aria-label={label}
  title={label}
  style:left="{clamp(at.x, 0, 1) * 100}%"
  style:top="{clamp(at.y, 0, 1) * 100}%"
  style:cursor={resizes ?? 'crosshair'}
  {...movable(board, frame, gesture)}
></button>

<style>
  button {
    position: absolute;
    z-index: 4;
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    outline-offset: -2px;
    translate: -50% -50%;
  }
  button::after {
    width: 7px;
    height: 7px;
    border: 2px solid white;
    border-radius: 50%;
    background: var(--tone);
    box-shadow: 0 0 2px #0008;
    content: '';
  }
  .resizes::after {
    border-color: var(--tone);
    border-radius: 3px;
    background: white;
    box-shadow: none;
  }
  button:hover::after {
    scale: 1.3;
  }
</style>
