<!-- @component Plays the board, each frame for its own time. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Back from '@lucide/svelte/icons/skip-back';
  import Forward from '@lucide/svelte/icons/skip-forward';
  import X from '@lucide/svelte/icons/x';
  import { fade } from 'svelte/transition';
  import { altText } from '../../../shared/picture/alt-text';
  import { clockTime } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import FramePicture from '../../ui/FramePicture.svelte';
  import { Playback } from './playback.svelte';

  const DISSOLVE_MILLISECONDS = 600;
  const TICK_MILLISECONDS = 25;

  const { onclose }: { onclose: () => void } = $props();
  const { store, selection } = useEditor();
  const isAtEnd = selection.index === store.frames.length - 1;
  const playback = new Playback(store.frames, isAtEnd ? 0 : selection.index);
  const frame = $derived(store.frames[playback.index]);
  const dissolves = $derived(/dissolve|fade|mix/i.test(store.frames[playback.index - 1]?.transition ?? ''));
  let dialog: HTMLDialogElement;

  $effect(() => {
    dialog.showModal();
    let last = performance.now();
    const clock = setInterval(() => {
      const now = performance.now();
      playback.advance((now - last) / 1000);
      last = now;
    }, TICK_MILLISECONDS);
    return () => clearInterval(clock);
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === ' ') playback.toggle();
    else if (event.key === 'ArrowLeft') playback.goTo(playback.index - 1);
    else if (event.key === 'ArrowRight') playback.goTo(playback.index + 1);
    else return;
    event.preventDefault();
  }
</script>

<dialog bind:this={dialog} aria-label="Animatic" style:--ratio={store.aspectRatio} {onclose} {onkeydown}>
  <div class="screen">
    {#each frame ? [frame] : [] as shown (shown.id)}
      <div
        class="picture"
        role="img"
        aria-label={altText(shown, store.wardrobe)}
        transition:fade={{ duration: dissolves ? DISSOLVE_MILLISECONDS : 0 }}
      >
        <FramePicture frame={shown} />
      </div>
    {/each}
  </div>
  <p>{frame?.text}</p>
  <div class="row">
    <Button
      icon={playback.isPlaying ? Pause : Play}
      label={playback.isPlaying ? 'Pause' : 'Play'}
      onclick={() => playback.toggle()}
    />
    <Button icon={Back} label="Previous frame" onclick={() => playback.goTo(playback.index - 1)} />
    <Button icon={Forward} label="Next frame" onclick={() => playback.goTo(playback.index + 1)} />
    <input
      class="grow"
      type="range"
      aria-label="Time"
      max={playback.duration}
      step="any"
      bind:value={playback.time}
    />
    <span class="muted">
      Frame {playback.index + 1} of {store.frames.length} · {clockTime(playback.time)} / {clockTime(
        playback.duration,
      )}
    </span>
    <Button icon={X} label="Close" onclick={() => dialog.close()} />
  </div>
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 12px;
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    padding: 24px 24px 16px;
    border: 0;
    background: #111015;
    color: var(--ink);
    color-scheme: dark;
  }
  .screen {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .picture {
    grid-area: 1 / 1;
    width: min(100cqw, 100cqh * var(--ratio));
    border-radius: 6px;
  }
  p {
    justify-self: center;
    max-width: 1000px;
    height: 3lh;
    overflow: hidden;
    font-size: 17px;
    text-align: center;
  }
  span {
    font-variant-numeric: tabular-nums;
  }
</style>
