<!-- @component Shows the project's earlier versions, and restores one as a single step that can be undone. -->
<script lang="ts">
  import type { Project } from '../../shared/document/project';
  import { restoreEdit } from '../../shared/edits/restore';
  import type { Version } from '../../shared/ipc/calls';
  import { counted } from '../../shared/words';
  import { useEditor } from '../state/editor.svelte';
  import { messageOf } from '../state/notices.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import VersionFrames from './VersionFrames.svelte';

  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  const { onclose }: { onclose: () => void } = $props();
  const { store, shell, selection, notices } = useEditor();
  let versions = $state.raw<Version[] | null>(null);
  let shown = $state.raw<{ time: number; project: Project } | null>(null);
  let failure = $state('');
  let isForgetting = $state(false);

  const edit = $derived(shown ? restoreEdit(store.project, shown.project) : []);
  const differing = $derived(new Set(edit.filter(({ table }) => table === 'frames').map(({ id }) => id)));
  const summary = $derived.by(() => {
    if (!shown) return '';
    if (edit.length === 0) return 'The same as now';
    return differing.size > 0 ? `Changes ${counted(differing.size, 'frame')}` : 'Changes no frame';
  });

  /** A notice would be hidden behind the dialog. */
  function attempt(action: () => Promise<unknown>): void {
    failure = '';
    action().catch((error: unknown) => (failure = messageOf(error)));
  }

  async function show(version: Version | undefined): Promise<void> {
    shown = version ? { time: version.time, project: await shell.call('version', version) } : null;
  }

  async function list(): Promise<void> {
    versions = await shell.call('versions');
    await show(versions[0]);
  }

  async function forget(): Promise<void> {
    isForgetting = false;
    await shell.call('forgetVersions');
    await list();
  }

  async function restore(time: number): Promise<void> {
    await shell.call('keepVersion');
    const restoring = edit;
    store.apply(restoring);
    selection.reveal(restoring);
    notices.tell(`Restored the version of ${WHEN.format(time)}.`);
    onclose();
  }

  attempt(list);
</script>

<Dialog title="Version history" width={820} {onclose}>
  {#if versions?.length === 0}
    <p>
      There is no earlier version yet. One is kept every five minutes as you work, and whenever you choose
      Save.
    </p>
  {:else}
    <div class="panes">
      <div class="versions" role="group" aria-label="Versions">
        {#each versions ?? [] as version (version.time)}
          <button
            type="button"
            aria-pressed={version.time === shown?.time}
            onclick={() => attempt(() => show(version))}
          >
            {WHEN.format(version.time)}
            <span class="muted">{counted(version.frames, 'frame')}</span>
          </button>
        {/each}
      </div>
      <div class="frames">
        {#key shown}
          {#if shown}<VersionFrames version={shown.project} {differing} />{/if}
        {/key}
      </div>
    </div>
  {/if}
  {#if failure}<p class="failure" role="alert">{failure}</p>{/if}
  {#snippet actions()}
    {#if isForgetting}
      <span class="grow">Delete every earlier version? The project itself stays as it is.</span>
      <Button {@attach (button: HTMLElement) => button.focus()} onclick={() => (isForgetting = false)}>
        Keep them
      </Button>
      <Button onclick={() => attempt(forget)}>Delete</Button>
    {:else}
      <Button kind="quiet" disabled={!versions?.length} onclick={() => (isForgetting = true)}>
        Delete history…
      </Button>
      <span class="grow muted summary" role="status">{summary}</span>
      <Button onclick={onclose}>Cancel</Button>
      <Button
        kind="primary"
        disabled={edit.length === 0}
        onclick={() => attempt(() => restore(shown?.time ?? 0))}
      >
        Restore
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / 210px minmax(0, 1fr);
    gap: 12px;
    height: min(440px, 55vh);
  }
  .versions {
    overflow: auto;
  }
  .versions button {
    display: grid;
    width: 100%;
    padding: 8px 10px;
    border-radius: var(--radius);
    outline-offset: -2px;
    text-align: start;
  }
  .versions button:hover {
    background: var(--hover);
  }
  .versions button[aria-pressed='true'] {
    background: var(--accent-soft);
  }
  .frames {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .summary {
    text-align: end;
  }
  .failure {
    color: var(--danger);
  }
</style>
