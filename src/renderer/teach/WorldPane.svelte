<!-- @component The project's painted world: who is in it, and the ways to change it for another. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { characterSchema } from '../../shared/document/character';
  import { worldOf } from '../../shared/teaching/casting';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import CharacterPicture from '../ui/CharacterPicture.svelte';
  import Section from '../ui/Section.svelte';
  import Confirm from './Confirm.svelte';
  import Member from './Member.svelte';
  import Pane from './Pane.svelte';
  import Roles from './Roles.svelte';
  import WorldSwitch from './WorldSwitch.svelte';

  const { store, teacher } = useEditor();
  const world = $derived(worldOf(store.project));
  let replace = $state<(() => unknown) | null>(null);

  /** A taught world may exist nowhere else. */
  function replaceWorld(action: () => unknown): void {
    if (world.weights) replace = action;
    else action();
  }
</script>

<Pane label="This project’s world">
  <WorldSwitch />
  <Section title="Cast of “{world.name}”">
    <ul>
      {#each world.cast as { name, puppet }, character (character)}
        <li>
          {#if puppet}
            <span class="figure">
              <CharacterPicture
                character={characterSchema.parse({ id: name, name, pronoun: 'they', puppet })}
              />
            </span>
            <span class="one-line">{name}</span>
          {:else}
            <Member {name} {character} />
          {/if}
        </li>
      {/each}
    </ul>
  </Section>
  <Roles />
  {#snippet foot()}
    <Button icon={FolderOpen} onclick={() => replaceWorld(() => teacher.borrowWorld())}>
      Use another project’s world…
    </Button>
    {#if world.weights}
      <Button onclick={() => replaceWorld(() => teacher.useWorld(null, store.settings.painting.on))}>
        Go back to the starter…
      </Button>
    {/if}
  {/snippet}
</Pane>
{#if replace}
  <Confirm
    title="Replace “{world.name}”?"
    text="A project holds one painted world. Undo brings this one back until you close the project; to keep it for good, save a copy of the project first."
    action="Replace"
    onconfirm={replace}
    onclose={() => (replace = null)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    gap: 3px;
    font-size: 12px;
    text-align: center;
  }
  .figure {
    height: 78px;
    padding: 4px;
    border-radius: var(--radius);
    background: var(--tile);
  }
</style>
