<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import DeviceBadge from '../settings/DeviceBadge.svelte';
  import { useEditor } from '../state/editor.svelte';
  import { TABS } from '../tabs';
  import CommandButton from '../ui/CommandButton.svelte';
  import Segments from '../ui/Segments.svelte';
  import SaveState from './SaveState.svelte';

  const editor = useEditor();
  const { store } = editor;
  const isEmpty = $derived(store.frameIds.length === 0);
</script>

<header>
  <div class="row">
    <h1 class="unseen">Panelwright</h1>
    <input
      aria-label="Title"
      placeholder="Untitled story"
      value={store.settings.title}
      oninput={(event) => store.changeSettings({ title: event.currentTarget.value }, 'title')}
    />
    <SaveState />
  </div>
  <nav>
    <Segments
      label="Tabs"
      value={editor.tab}
      options={Object.keys(TABS)}
      onchange={(tab) => (editor.tab = tab)}
    />
  </nav>
  <div class="row end">
    <DeviceBadge />
    <CommandButton command="undo" icon={Undo} disabled={!store.canUndo} />
    <CommandButton command="redo" icon={Redo} disabled={!store.canRedo} />
    <CommandButton command="play" icon={Play} disabled={isEmpty}>Play</CommandButton>
    <CommandButton command="export" icon={Download} kind="primary" disabled={isEmpty}>Export</CommandButton>
  </div>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 16px;
    height: 52px;
    padding: 0 16px 0 8px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  input {
    min-width: 60px;
    border-color: transparent;
    background: none;
    font-size: 15px;
    font-weight: 600;
    text-overflow: ellipsis;
    field-sizing: content;
  }
  input:hover {
    border-color: var(--line);
  }
  nav {
    --segment-height: 30px;
    --segment-padding: 16px;
  }
  .end {
    justify-content: end;
  }
</style>
