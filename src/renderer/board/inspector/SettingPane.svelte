<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Staging } from '../../../shared/document/staging';
  import { framesAmong, sceneAround } from '../../../shared/edits/frames';
  import { SHARED, unpinSetting, type Shared } from '../../../shared/edits/setting';
  import { SHOTS, TIMES, WEATHERS } from '../../../shared/vocabulary';
  import { counted, sentenceCase } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Select from '../../ui/Select.svelte';
  import { useBoard } from '../board.svelte';
  import { placeName, shotName } from '../labels';
  import Pins from './Pins.svelte';
  import PlacePicker from './PlacePicker.svelte';
  import PlacePicture from './PlacePicture.svelte';

  const { staging }: { staging: Staging } = $props();
  const { store, selection, notices } = useEditor();
  const board = useBoard();
  let isPicking = $state(false);
  const place = $derived(staging.place);
  const location = $derived(staging.location);
  const isSeveral = $derived(selection.frameIds.length > 1);
  const scene = $derived(
    isSeveral ? framesAmong(store.project, selection.frameIds) : sceneAround(store.frames, selection.index),
  );

  function share(what: Shared): void {
    const ids = scene.filter(({ locked }) => !locked).map(({ id }) => id);
    board.rearrange((other) => SHARED[what](staging, other), ids);
    notices.tell(`Applied the ${what} to ${counted(ids.length, 'frame')}.`);
  }
</script>

<Section title="Place">
  <button
    class="place row"
    aria-label="Place: {placeName(staging, store.wardrobe)}"
    onclick={() => (isPicking = true)}
  >
    <span class="picture"><PlacePicture {place} {location} /></span>
    <span class="grow">{placeName(staging, store.wardrobe)}</span>
    <ChevronRight size={16} aria-hidden="true" />
  </button>
  <Segments
    label="Time"
    value={staging.time}
    options={TIMES}
    onchange={(time) => board.changeSetting({ time })}
  />
  <Segments
    label="Weather"
    value={staging.weather}
    options={WEATHERS}
    onchange={(weather) => board.changeSetting({ weather })}
  />
  <Select
    label="Shot"
    value={staging.shot}
    options={SHOTS}
    nameOf={(shot) => sentenceCase(shotName(shot))}
    onchange={(shot) => board.changeSetting({ shot })}
  />
  <Pins pins={staging.pins} onremove={(pin) => board.rearrange((now) => unpinSetting(now, pin))} />
</Section>
<Section title="Apply to the {isSeveral ? 'selection' : 'scene'}">
  <div class="share">
    {#each Object.keys(SHARED) as Shared[] as what (what)}
      <Button disabled={scene.length < 2} onclick={() => share(what)}>{sentenceCase(what)}</Button>
    {/each}
  </div>
  {#if !isSeveral}<p class="muted">
      This scene has {counted(scene.length, 'frame')}. A heading in the story starts the next.
    </p>{/if}
</Section>
{#if isPicking}<PlacePicker {staging} onclose={() => (isPicking = false)} />{/if}

<style>
  .place {
    gap: 10px;
    padding: 4px 8px 4px 4px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    font-weight: 500;
    text-align: start;
  }
  .place:hover {
    border-color: var(--line-strong);
  }
  .picture {
    width: 96px;
    height: 54px;
    border-radius: 6px;
    contain: strict;
  }
  .share {
    display: grid;
    grid-auto-flow: column;
    gap: 6px;
  }
  p {
    font-size: 12px;
  }
</style>
