<!-- @component The author's own drawings of a character, each with the pose that it is used for. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import X from '@lucide/svelte/icons/x';
  import type { Character } from '../../../shared/document/character';
  import { isSpare, withDrawings } from '../../../shared/edits/own-art';
  import { imageUrl } from '../../../shared/ipc/images';
  import { POSES, type Pose } from '../../../shared/vocabulary';
  import { sentenceCase } from '../../../shared/words';
  import { pickPhotos } from '../../ui/arrivals';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import Tiles from '../../ui/Tiles.svelte';
  import { useCast } from '../cast.svelte';

  const { character, onchange }: { character: Character; onchange: (changes: Partial<Character>) => void } =
    $props();
  const cast = useCast();
  const { name, drawings } = $derived(character);
  // In an order that a correction does not change, so that a drawing stays under the pointer.
  let order: string[] = [];
  const shown = $derived.by(() => {
    const byPose = drawings.toSorted((a, b) => POSES.indexOf(a.pose) - POSES.indexOf(b.pose));
    order = [...order, ...byPose.map(({ image }) => image.hash).filter((hash) => !order.includes(hash))];
    return order.flatMap((hash) => drawings.find(({ image }) => image.hash === hash) ?? []);
  });

  const add = (choice: 'files' | 'folder') => () =>
    cast.takeIn(pickPhotos(choice), { role: 'character', name });
</script>

<Section title="Your drawings">
  {#snippet actions()}
    <Button icon={ImagePlus} label="Add drawings…" onclick={add('files')} />
    <Button icon={FolderOpen} label="Add a folder of drawings…" onclick={add('folder')} />
  {/snippet}
  {#if drawings.length === 0}
    <button type="button" class="invitation muted" onclick={add('files')}>
      Drop drawings here to use them for {name}. One is enough.
    </button>
  {:else}
    <Tiles columns={3}>
      {#each shown as drawing, index (drawing.image.hash)}
        {const { pose, image } = $derived(drawing)}
        <figure>
          <img src={imageUrl(image.hash)} alt="" />
          <select
            aria-label="Pose of drawing {index + 1}"
            value={pose}
            onchange={(event) =>
              onchange(withDrawings(character, [{ image, pose: event.currentTarget.value as Pose }]))}
          >
            {#each POSES as one (one)}<option value={one}>{sentenceCase(one)}</option>{/each}
          </select>
          {#if isSpare(drawings, drawing)}
            <button
              type="button"
              class="spare"
              title="Another drawing is used for this pose. Use this one."
              onclick={() => onchange(withDrawings(character, [drawing]))}
            >
              Spare
            </button>
          {/if}
          <span class="remove">
            <Button
              icon={X}
              label="Remove drawing {index + 1}"
              onclick={() => onchange({ drawings: drawings.filter((other) => other !== drawing) })}
            />
          </span>
        </figure>
      {/each}
    </Tiles>
    <p class="muted">A pose with no drawing uses the nearest one.</p>
    <Button onclick={() => onchange({ drawings: [] })}>Go back to the puppet</Button>
  {/if}
</Section>

<style>
  .invitation {
    padding: 8px 24px;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    font-size: 12px;
  }
  .invitation:hover {
    background: var(--hover);
  }
  figure {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }
  img {
    width: 100%;
    height: 84px;
    padding: 6px;
    border-radius: var(--radius);
    background: repeating-conic-gradient(var(--tile) 0 25%, var(--line) 0 50%) 0 0 / 12px 12px;
    object-fit: contain;
  }
  select {
    min-height: 26px;
    padding: 2px 4px;
  }
  .spare {
    position: absolute;
    top: 4px;
    left: 4px;
    padding: 1px 6px;
    border-radius: 6px;
    background: var(--caution-soft);
    font-size: 11px;
  }
  .remove {
    position: absolute;
    top: 0;
    right: 0;
    opacity: 0;
  }
  figure:is(:hover, :focus-within) .remove {
    opacity: 1;
  }
</style>
