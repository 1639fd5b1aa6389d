<!-- @component The inspector's list of who is in a painted frame. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Frame } from '../../../shared/document/frame';
  import type { Painting } from '../../../shared/document/painting';
  import type { Box } from '../../../shared/geometry';
  import { nearestPose, rolesOf, worldOf } from '../../../shared/teaching/casting';
  import { cellsOwnedBy } from '../../../shared/teaching/regions';
  import { POSES, type Pose } from '../../../shared/vocabulary';
  import { counted, sentenceCase } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Roles from '../../teach/Roles.svelte';
  import WorldSwitch from '../../teach/WorldSwitch.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import MenuItem from '../../ui/MenuItem.svelte';
  import Note from '../../ui/Note.svelte';
  import Popover from '../../ui/Popover.svelte';
  import Section from '../../ui/Section.svelte';
  import { useBoard } from '../board.svelte';
  import { freeBox, hasPins, unpinned, withCells, withRegion } from './plan';

  const { frame, painting }: { frame: Frame; painting: Painting } = $props();
  const { store } = useEditor();
  const board = useBoard();
  const { staged } = $derived(worldOf(store.project));
  const roles = $derived(rolesOf(store.project));
  const isPlanned = (id: string): boolean => painting.regions.some(({ character }) => character === id);
  const present = $derived(store.cast.filter(({ id }) => isPlanned(id)));
  const absent = $derived(store.cast.filter(({ id }) => roles.has(id) && !isPlanned(id)));

  function place(id: string, box: Box | null): void {
    board.changeFrame(withRegion(store.project, frame.id, id, box));
  }

  function pin(cells: number[], isPinned: boolean): void {
    board.changeFrame({
      painting: { ...painting, pinnedCells: withCells(painting.pinnedCells, cells, isPinned) },
    });
  }
</script>

<fieldset disabled={frame.locked}>
  <Section title="In this frame">
    {#snippet actions()}
      <Popover label="Add a character">
        {#snippet trigger(opens)}<Button
            icon={Plus}
            label="Add a character"
            disabled={absent.length === 0}
            {...opens}
          />{/snippet}
        {#snippet children(close)}
          {#each absent as character (character.id)}
            <MenuItem onclick={() => (close(), place(character.id, freeBox(painting)))}>
              <Avatar {character} size={24} />{character.name}
            </MenuItem>
          {/each}
        {/snippet}
      </Popover>
    {/snippet}
    {#each present as character (character.id)}
      {const { id, name } = $derived(character)}
      {const role = $derived(roles.get(id) ?? Infinity)}
      {const cells = $derived(cellsOwnedBy(painting.owners, role))}
      {const isPinned = $derived(
        cells.length > 0 && cells.every((cell) => painting.pinnedCells.includes(cell)),
      )}
      {const pose = $derived(frame.staging?.figures.find((figure) => figure.id === id)?.pose)}
      {const poses = $derived(staged?.poses[role])}
      <div class="figure row">
        <Avatar {character} size={30} />
        <span class="grow one-line">{name}</span>
        {#if pose && poses}
          <select
            aria-label="{name}’s pose"
            value={nearestPose(pose, poses)}
            onchange={(event) => board.changePiece(id, { pose: event.currentTarget.value as Pose })}
          >
            {#each POSES.filter((each) => poses.includes(each)) as each (each)}
              <option value={each}>{sentenceCase(each)}</option>
            {/each}
          </select>
        {/if}
        <Button
          icon={Pin}
          label="Pin {name}’s tokens"
          pressed={isPinned}
          disabled={painting.stale}
          onclick={() => pin(cells, !isPinned)}
        />
        <Button icon={Trash} label="Remove {name}" onclick={() => place(id, null)} />
      </div>
    {:else}
      <p class="muted">Nobody yet.</p>
    {/each}
    <Note>
      {#if painting.pinnedCells.length > 0}
        Every take keeps the {counted(painting.pinnedCells.length, 'pinned token')} exactly.
      {:else}
        Pin a character, and Regenerate keeps its tokens exactly.
      {/if}
    </Note>
    {#if hasPins(painting)}
      <Button onclick={() => board.changeFrame({ painting: unpinned(painting) })}>Unpin everything</Button>
    {/if}
  </Section>
</fieldset>
<Roles />
<WorldSwitch />

<style>
  fieldset {
    display: contents;
  }
  .figure {
    gap: 2px;
  }
  .grow {
    margin-left: 4px;
  }
</style>
