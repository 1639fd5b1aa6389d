<script lang="ts">
  import { untrack } from 'svelte';
  import { APP_COMMANDS, commandForKey } from '../shared/ipc/commands';
  import { isOneOf } from '../shared/vocabulary';
  import AboutDialog from './about/AboutDialog.svelte';
  import Animatic from './board/play/Animatic.svelte';
  import Header from './header/Header.svelte';
  import ShortcutSheet from './header/ShortcutSheet.svelte';
  import HistoryDialog from './history/HistoryDialog.svelte';
  import Importer from './import/Importer.svelte';
  import PhotoDrop from './photos/PhotoDrop.svelte';
  import SettingsDialog from './settings/SettingsDialog.svelte';
  import { provideEditor, type Editor } from './state/editor.svelte';
  import { TABS } from './tabs';
  import Toasts from './ui/Toasts.svelte';
  import { windowCommands } from './window-commands';

  const props: { editor: Editor } = $props();
  const editor = provideEditor(untrack(() => props.editor));
  const Tab = $derived(TABS[editor.tab]);

  let overlay = $state<'about' | 'animatic' | 'shortcuts' | 'history' | 'settings' | null>(null);

  editor.commands.handle({
    ...windowCommands(editor),
    play: () => (overlay = editor.selection.frame ? 'animatic' : null),
    about: () => (overlay = 'about'),
    shortcuts: () => (overlay = 'shortcuts'),
    settings: () => (overlay = 'settings'),
    versionHistory: () => (overlay = 'history'),
  });

  $effect(() => editor.shell.on('notice', (line) => editor.notices.fail(line)));

  function onkeydown(event: KeyboardEvent): void {
    const command = commandForKey(event, editor.shell.isMac);
    if (!command || event.defaultPrevented || isOneOf(APP_COMMANDS, command)) return;
    event.preventDefault();
    if (!document.querySelector(':modal')) editor.commands.run(command);
  }
</script>

<svelte:window {onkeydown} />

<Header />
<main><Tab /></main>
{#if overlay === 'animatic'}
  <Animatic onclose={() => (overlay = null)} />
{:else if overlay === 'about'}
  <AboutDialog onclose={() => (overlay = null)} />
{:else if overlay === 'shortcuts'}
  <ShortcutSheet onclose={() => (overlay = null)} />
{:else if overlay === 'history'}
  <HistoryDialog onclose={() => (overlay = null)} />
{:else if overlay === 'settings'}
  <SettingsDialog onclose={() => (overlay = null)} />
{/if}
<!-- The importer comes second, as it answers for every drop that is left. -->
<PhotoDrop />
<Importer />
<Toasts />

<style>
  main {
    height: calc(100vh - 52px);
  }
</style>
