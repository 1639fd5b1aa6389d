<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Images from '@lucide/svelte/icons/images';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Users from '@lucide/svelte/icons/users';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Section from '../ui/Section.svelte';

  const MOST_RECENT = 4;
  const editor = useEditor();
  const { shell, notices } = editor;
</script>

<EmptyState
  icon={PenLine}
  title="Write a story, and watch it become frames"
  text="Type or paste it on the left. Each paragraph is drawn as you write, and anything you move stays where you put it."
>
  <div class="row">
    <Button icon={FolderOpen} onclick={() => notices.attempt(() => shell.call('runCommand', 'openProject'))}>
      Open a project…
    </Button>
    <CommandButton command="import" icon={FileText}>Import a story or script…</CommandButton>
  </div>
  <div class="row">
    <Button kind="quiet" icon={Images} onclick={() => (editor.tab = 'Photos')}>Start from photos</Button>
    <Button kind="quiet" icon={Users} onclick={() => (editor.tab = 'Cast')}>Bring your own characters</Button>
  </div>
  <div class="lists">
    {#await shell.call('examples') then examples}
      <Section title="Try an example">
        <div class="examples">
          {#each examples as { id, title, opening } (id)}
            <button onclick={() => notices.attempt(() => shell.call('openExample', id))}>
              <b>{title}</b>
              <span class="muted">{opening}</span>
            </button>
          {/each}
        </div>
      </Section>
    {/await}
    {#await shell.call('recentProjects') then recent}
      {#if recent.length > 0}
        <Section title="Recent">
          {#each recent.slice(0, MOST_RECENT) as { name, path } (path)}
            <MenuItem onclick={() => notices.attempt(() => shell.call('openRecent', path))}>
              <b>{name}</b><span class="muted one-line">{path}</span>
            </MenuItem>
          {/each}
        </Section>
      {/if}
    {/await}
  </div>
</EmptyState>

<style>
  .lists {
    display: grid;
    gap: 20px;
    max-width: 720px;
    margin-top: 20px;
    text-align: start;
  }
  .examples {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
  }
  button {
    display: grid;
    align-content: start;
    gap: 4px;
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
    text-align: start;
  }
  button:hover {
    border-color: var(--accent);
  }
  b {
    flex: none;
    font-weight: 600;
  }
</style>
