<script lang="ts">
  import { shownPainting, type Frame } from '../../../shared/document/frame';
  import { stagingIn } from '../../../shared/edits/setting';
  import WorldSwitch from '../../teach/WorldSwitch.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { PANES, useBoard } from '../board.svelte';
  import PaintedFigures from '../painted/PaintedFigures.svelte';
  import PaintedPlace from '../painted/PaintedPlace.svelte';
  import BoardLook from './BoardLook.svelte';
  import Learning from './Learning.svelte';
  import MissingArt from './MissingArt.svelte';
  import OwnPicture from './OwnPicture.svelte';
  import PlanPane from './PlanPane.svelte';
  import SettingPane from './SettingPane.svelte';
  import WordsPane from './WordsPane.svelte';

  const { frame }: { frame: Frame } = $props();
  const board = useBoard();
  const staging = $derived(stagingIn(frame));
  const painting = $derived(shownPainting(frame));
</script>

<section aria-label="Inspector">
  <div class="tabs">
    <Segments label="Panes" value={board.pane} options={PANES} onchange={(pane) => (board.pane = pane)} />
  </div>
  <div class="pane">
    {#if board.pane === 'words'}
      <WordsPane {frame} />
    {:else if board.pane === 'figures' && painting}
      <PaintedFigures {frame} {painting} />
    {:else if board.pane === 'figures' && !frame.picture}
      <PlanPane {staging} />
    {:else}
      {#if !frame.picture}<SettingPane {staging} />{/if}
      {#if painting}<PaintedPlace {staging} />{/if}
      <OwnPicture hasPicture={frame.picture !== null && !painting} wasDrawn={frame.staging !== null} />
      <BoardLook />
      <WorldSwitch />
      <Learning />
    {/if}
  </div>
  {#if !frame.picture}<MissingArt {frame} />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  .tabs {
    padding: 12px 16px 4px;
  }
  .pane {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    padding: 8px 16px 16px;
    overflow-y: auto;
  }
</style>
