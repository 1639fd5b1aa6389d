<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge';
  import Package from '@lucide/svelte/icons/package';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Character } from '../../../shared/document/character';
  import { deleteCharacter, mergeCharacters, putCharacter } from '../../../shared/edits/characters';
  import { characterToProp } from '../../../shared/edits/props';
  import { hasPiece } from '../../../shared/edits/recast';
  import { POSES, type Expression, type Pose } from '../../../shared/vocabulary';
  import { sentenceCase } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import CharacterPicture from '../../ui/CharacterPicture.svelte';
  import MenuItem from '../../ui/MenuItem.svelte';
  import Popover from '../../ui/Popover.svelte';
  import Select from '../../ui/Select.svelte';
  import Tile from '../../ui/Tile.svelte';
  import Tiles from '../../ui/Tiles.svelte';
  import { useCast } from '../cast.svelte';
  import { artOf } from '../pictures';
  import { characterPreview } from '../previews';
  import Sheet from '../Sheet.svelte';
  import Designer from './Designer.svelte';
  import Drawings from './Drawings.svelte';
  import Identity from './Identity.svelte';

  // prettier-ignore
  const TRYOUTS: Partial<Record<Pose, Expression>> = {
    stand: 'neutral', wave: 'happy', run: 'scared', jump: 'laughing', point: 'angry', think: 'worried', sit: 'sad',
  };

  const { character }: { character: Character } = $props();
  const editor = useEditor();
  const { store, selection, notices } = editor;
  const cast = useCast();
  const { id, name } = $derived(character);
  const others = $derived(cast.characters.filter((other) => other.id !== id));
  let pose = $state<Pose>('stand');

  function change(changes: Partial<Character>, run?: string): void {
    store.apply(putCharacter(store.project, { ...character, ...changes }), run);
  }

  function mergeInto(kept: Character): void {
    notices.tell(`${name} and ${kept.name} are now one character.`);
    store.apply(mergeCharacters(store.project, character, kept));
    selection.characterId = kept.id;
  }

  async function makeProp(one: Character): Promise<void> {
    const art = await artOf(editor, one);
    store.apply(characterToProp(store.project, one, art));
    cast.show({ role: 'prop', name: one.name });
  }
</script>

<Sheet
  role="character"
  {name}
  preview={characterPreview(character, { pose, expression: TRYOUTS[pose] ?? 'happy' })}
  shows={(staging) => hasPiece(staging, id)}
>
  {#snippet actions()}
    <Popover label="Merge into">
      {#snippet trigger(opens)}
        <Button icon={Merge} disabled={others.length === 0} {...opens}>Merge into…</Button>
      {/snippet}
      {#snippet children(close)}
        {#each others as other (other.id)}
          <MenuItem onclick={() => (close(), mergeInto(other))}>
            <Avatar character={other} size={24} />{other.name}
          </MenuItem>
        {/each}
      {/snippet}
    </Popover>
    <Button icon={Package} onclick={() => notices.attempt(() => makeProp(character))}>Make it a prop</Button>
    <Button
      icon={Trash}
      label="Delete {name}"
      onclick={() => store.apply(deleteCharacter(store.project, id))}
    />
  {/snippet}
  {#snippet tray()}
    <div class="row tray" role="group" aria-label="Try a pose">
      <div class="tiles">
        <Tiles columns={7}>
          {#each POSES.filter((one) => one in TRYOUTS) as one (one)}
            <Tile label={sentenceCase(one)} chosen={one === pose} onclick={() => (pose = one)}>
              <CharacterPicture {character} pose={one} expression={TRYOUTS[one]} />
            </Tile>
          {/each}
        </Tiles>
      </div>
      <div><Select label="Pose" value={pose} options={POSES} onchange={(chosen) => (pose = chosen)} /></div>
    </div>
  {/snippet}
  {#key id}
    <Identity {character} />
    <Drawings {character} onchange={change} />
    <Designer {character} onchange={change} />
  {/key}
</Sheet>

<style>
  .tray {
    --tile: var(--raised);
    --label-width: auto;
    justify-content: space-between;
    gap: 16px;
    margin-top: 4px;
  }
  .tiles {
    flex: 0 1 480px;
  }
</style>
