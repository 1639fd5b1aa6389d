/** Follows a pointer from the moment it goes down on an element within a `data-surface`. */
import type { Point } from '../../shared/geometry';

export interface Tracker {
  move(event: PointerEvent, at: Point): void;
  /** Escape, or the system, can call a drag off. */
  end?(isKept: boolean): void;
}

function surfaceOf({ target }: Event): Element {
  const surface = target instanceof Element && target.closest('[data-surface]');
  return surface || document.body;
}

/** As a fraction of the surface that the event began on. */
export function pointOf(event: MouseEvent, surface = surfaceOf(event)): Point {
  const { x, y, width, height } = surface.getBoundingClientRect();
  return { x: (event.clientX - x) / width, y: (event.clientY - y) / height };
}

export function track(down: PointerEvent, tracker: Tracker): void {
  if (down.button !== 0) return;
  const surface = surfaceOf(down);
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const end = (isKept: boolean): void => {
    listening.abort();
    tracker.end?.(isKept);
  };
  const own = (act: (event: PointerEvent) => void) => (event: PointerEvent) => {
    if (event.pointerId === down.pointerId) act(event);
  };
  addEventListener(
    'pointermove',
    own((event) => tracker.move(event, pointOf(event, surface))),
    options,
  );
  addEventListener(
    'pointerup',
    own(() => end(true)),
    options,
  );
  addEventListener(
    'pointercancel',
    own(() => end(false)),
    options,
  );
  // No shortcut may change the project under a drag.
  addEventListener(
    'keydown',
    (event) => {
      event.stopPropagation();
      event.preventDefault();
      if (event.key === 'Escape') end(false);
    },
    options,
  );
}
