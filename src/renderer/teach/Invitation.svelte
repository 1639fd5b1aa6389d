<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Images from '@lucide/svelte/icons/images';
  import Users from '@lucide/svelte/icons/users';
  import { useEditor } from '../state/editor.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';

  const MOST_FACES = 6;
  const { store, teacher } = useEditor();
  const hasCast = $derived(store.cast.length > 0);
</script>

<EmptyState
  icon={GraduationCap}
  title="Teach a world to paint your frames"
  text="Show it pictures with captions, and it learns who is who and how they look. Your pictures stay on this computer."
>
  <div class="ways">
    <div class="way drop">
      <span class="art row"><Images size={32} strokeWidth={1.5} aria-hidden="true" /></span>
      <h3>Drop a folder of captioned frames</h3>
      <p class="muted">
        Name the characters in each caption. Put the captions in <code>metadata.csv</code>,
        <code>metadata.jsonl</code>
        or a <code>.txt</code> file beside each picture. Pororo-SV and FlintstonesSV work as they are.
      </p>
      <Button icon={FolderOpen} kind="primary" onclick={() => teacher.chooseFolder()}>
        Choose a folder…
      </Button>
    </div>
    <div class="way">
      <span class="art row">
        {#each store.cast.slice(0, MOST_FACES) as character (character.id)}
          <Avatar {character} />
        {:else}
          <Users size={32} strokeWidth={1.5} aria-hidden="true" />
        {/each}
      </span>
      <h3>Or use this story’s characters</h3>
      <p class="muted">
        {#if hasCast}
          It renders its own frames of them, and shows before and after in about three minutes. So short a
          lesson gives only a rough likeness.
        {:else}
          Write a story on the Board first. Its characters can then be taught with no pictures of your own.
        {/if}
      </p>
      <Button icon={Users} disabled={!hasCast} onclick={() => teacher.teachCast()}>Teach this cast</Button>
    </div>
  </div>
</EmptyState>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 340px));
    gap: 16px;
  }
  .way {
    display: grid;
    grid-template-rows: auto auto 1fr auto;
    justify-items: center;
    gap: 10px;
    padding: 24px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
  }
  .drop {
    border: 1px dashed var(--line-strong);
  }
  .art {
    height: 40px;
    color: var(--muted);
  }
  h3 {
    font-size: 14px;
    font-weight: 600;
  }
  p {
    margin-bottom: 6px;
  }
  code {
    color: var(--ink);
    font: inherit;
  }
</style>
