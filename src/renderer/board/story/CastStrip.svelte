<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { useEditor } from '../../state/editor.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import AddCharacter from '../inspector/AddCharacter.svelte';

  const editor = useEditor();
  const { store, selection } = editor;

  function edit(id: string): void {
    selection.characterId = id;
    editor.tab = 'Cast';
  }
</script>

<Section title="Cast">
  {#snippet actions()}
    <AddCharacter>
      {#snippet trigger(opens)}
        <Button
          icon={Plus}
          kind="quiet"
          title="Add someone to this frame"
          disabled={!selection.frameId}
          {...opens}
        >
          Add
        </Button>
      {/snippet}
    </AddCharacter>
  {/snippet}
  <div class="faces">
    {#each store.cast as character (character.id)}
      <button title="Change how {character.name} looks" onclick={() => edit(character.id)}>
        <Avatar {character} />
        <span class="one-line">{character.name}</span>
      </button>
    {:else}
      <p class="muted">Everyone you name appears here.</p>
    {/each}
  </div>
</Section>

<style>
  .faces {
    display: flex;
    align-items: start;
    gap: 2px;
    height: 76px;
    overflow: auto hidden;
  }
  button {
    display: grid;
    justify-items: center;
    gap: 2px;
    flex: none;
    min-width: 50px;
    padding: 3px 4px;
    border-radius: var(--radius);
    outline-offset: -2px;
    font-size: 12px;
  }
  button:hover {
    background: var(--hover);
  }
  span {
    max-width: 76px;
  }
</style>
