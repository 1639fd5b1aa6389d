<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { MOST_CHARACTERS } from '../../shared/teaching/names';
  import { counted } from '../../shared/words';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Section from '../ui/Section.svelte';
  import type { Draft } from './draft.svelte';
  import Member from './Member.svelte';

  const { draft }: { draft: Draft } = $props();
  const { notices } = useEditor();
  let field: HTMLInputElement | undefined = $state();
  let typed = $state('');

  function setCast(cast: string[]): void {
    field?.focus();
    void notices.attempt(() => draft.setCast(cast));
  }

  function onkeydown({ key, isComposing }: KeyboardEvent): void {
    if (key !== 'Enter' || isComposing || !typed.trim()) return;
    if (draft.cast.length >= MOST_CHARACTERS)
      return notices.tell(`A world has room for ${MOST_CHARACTERS} characters.`);
    setCast([...draft.cast, typed.trim()]);
    typed = '';
  }
</script>

<Section title="Cast">
  <ul>
    {#each draft.cast as name, character (character)}
      <li class="row">
        <Member {name} {character} />
        {#if draft.survey}
          <span class="muted count">{counted(draft.survey.cast[character]?.frames ?? 0, 'frame')}</span>
          <Button
            icon={X}
            label="Remove {name}"
            disabled={draft.cast.length === 1}
            onclick={() => setCast(draft.cast.toSpliced(character, 1))}
          />
        {/if}
      </li>
    {/each}
  </ul>
  {#if draft.folder}
    <input
      bind:this={field}
      bind:value={typed}
      aria-label="Add a character"
      placeholder="Add a name, and press Enter"
      {onkeydown}
    />
    {#if draft.folder.cast.length > 0}
      <Button kind="quiet" onclick={() => setCast([])}>Propose the cast again</Button>
    {:else}
      <Note>Proposed from the names that recur in the captions.</Note>
    {/if}
  {/if}
</Section>

<style>
  li {
    height: 30px;
  }
  .count {
    margin-left: auto;
    white-space: nowrap;
  }
</style>
