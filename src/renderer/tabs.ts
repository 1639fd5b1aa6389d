import type { Component } from 'svelte';
import Board from './board/Board.svelte';
import Cast from './cast/Cast.svelte';
import Pages from './pages/Pages.svelte';
import Photos from './photos/Photos.svelte';
import Teach from './teach/Teach.svelte';

/** In the header's order. A tab fills the window below the header. */
export const TABS: Record<string, Component> = {
  Board,
  Cast,
  Photos,
  Teach,
  Pages,
};
