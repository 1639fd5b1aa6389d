<!-- @component Takes a pen, an arrow or an eraser over its parent. It shows only the stroke that is under way. -->
<script lang="ts">
  import type { Stroke } from '../../shared/document/frame';
  import { erase } from '../../shared/edits/strokes';
  import { FRAME_HEIGHT } from '../../shared/picture/markup';
  import { strokeToSvg } from '../../shared/picture/strokes';
  import Svg from './Svg.svelte';
  import { pointOf, track } from './track';

  interface Props {
    tool: Stroke['tool'] | 'eraser';
    ink: Pick<Stroke, 'colour' | 'width'>;
    strokes: Stroke[];
    aspectRatio: number;
    /** Called once for a stroke, and for each stroke that the eraser takes. */
    onchange: (strokes: Stroke[], isErasing: boolean) => void;
  }
  const { tool, ink, strokes, aspectRatio, onchange }: Props = $props();
  let live = $state.raw<Stroke | null>(null);

  const MOUSE_PRESSURE = 0.5;
  const fine = (value: number): number => Math.round(value * 1e4) / 1e4;

  function sample(event: PointerEvent, surface?: Element): Stroke['points'][number] {
    const { x, y } = pointOf(event, surface);
    return [fine(x), fine(y), event.pointerType === 'pen' ? fine(event.pressure) : MOUSE_PRESSURE];
  }

  function draw(down: PointerEvent & { currentTarget: HTMLElement }, kind: Stroke['tool']): void {
    const surface = down.currentTarget;
    const first = sample(down);
    let stroke: Stroke = { tool: kind, colour: ink.colour, width: ink.width, points: [first] };
    track(down, {
      move(event) {
        const added = event.getCoalescedEvents().map((one) => sample(one, surface));
        const isStraight = kind === 'cameraMove' || event.shiftKey;
        live = stroke = {
          ...stroke,
          points: isStraight ? [first, ...added.slice(-1)] : [...stroke.points, ...added],
        };
      },
      end(isKept) {
        live = null;
        if (isKept && (kind === 'pen' || stroke.points.length > 1)) onchange([...strokes, stroke], false);
      },
    });
  }

  function rub(down: PointerEvent): void {
    let from = pointOf(down);
    const move = (_event: PointerEvent, to = from): void => {
      const left = erase(strokes, from, to, aspectRatio);
      if (left !== strokes) onchange(left, true);
      from = to;
    };
    move(down);
    track(down, { move });
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.stopPropagation();
    if (tool === 'eraser') rub(event);
    else draw(event, tool);
  }
</script>

<div role="presentation" data-surface class={tool} {onpointerdown}>
  {#if live}<Svg
      markup={strokeToSvg(live, aspectRatio)}
      viewBox="0 0 {FRAME_HEIGHT * aspectRatio} {FRAME_HEIGHT}"
    />{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    cursor: crosshair;
    touch-action: none;
  }
  .eraser {
    cursor: cell;
  }
</style>
