<!-- @component Who of the world's cast plays each of the story's characters. -->
<script lang="ts">
  import { rolesOf, worldOf } from '../../shared/teaching/casting';
  import { useEditor } from '../state/editor.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Note from '../ui/Note.svelte';
  import Section from '../ui/Section.svelte';

  const { store, teacher } = useEditor();
  const { cast } = $derived(worldOf(store.project));
  const roles = $derived(rolesOf(store.project));
  const playerOf = (id: string): string => cast[roles.get(id) ?? -1]?.name ?? '';

  /** Nobody plays two parts, so whoever had the player gets this character's last one. All others stay as they are. */
  function give(id: string, player: string): void {
    const parts = [...roles.keys()].map(
      (other) => [other, playerOf(playerOf(other) === player ? id : other)] as const,
    );
    teacher.changePainting({
      roles: { ...store.settings.painting.roles, ...Object.fromEntries(parts), [id]: player },
    });
  }
</script>

{#if store.cast.length > 0}
  <Section title="Who plays whom">
    {#each store.cast as character (character.id)}
      <div class="row">
        <Avatar {character} size={30} />
        <span class="grow one-line">{character.name}</span>
        <select
          aria-label="{character.name} is played by"
          value={playerOf(character.id)}
          onchange={(event) => give(character.id, event.currentTarget.value)}
        >
          {#each cast as { name }, role (role)}<option value={name}>{name}</option>{/each}
          <option value="">Nobody</option>
        </select>
      </div>
    {/each}
    {#if roles.size < store.cast.length}<Note>A character whom nobody plays is not painted.</Note>{/if}
  </Section>
{/if}

<style>
  select {
    width: 112px;
  }
</style>
