/**
 * Frees an array's memory at once, and leaves it empty. Left to the garbage collector, the megabytes
 * of each training step set off a walk of the whole heap every few steps.
 */
export function release({ buffer }: Float32Array | Int32Array): void {
  (buffer as ArrayBuffer).transfer(0);
}
