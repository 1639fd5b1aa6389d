export interface TaughtFrame {
  /** Frames of one story are next to each other, in order. */
  story: string;
  caption: string;
  /** RGB, at the preset's size. */
  pixels: Uint8Array;
}
