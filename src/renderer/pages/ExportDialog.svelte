<script lang="ts" module>
  import {
    PICTURE_UNITS,
    WIDTH_LIMITS,
    describeFiles,
    type PictureUnit,
  } from '../../shared/pages/export-options';
  import { FORMATS } from './formats';

  /** The dialog opens as it was left. */
  let format = $state.raw(FORMATS[0]);
  let chosenUnit = $state<PictureUnit>();
</script>

<script lang="ts">
  import { LAYOUTS } from '../../shared/document/page-setup';
  import type { Progress } from '../../shared/ipc/jobs';
  import { LAYOUT_INFO } from '../../shared/pages/edition';
  import type { Editor } from '../state/editor.svelte';
  import { messageOf } from '../state/notices.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import NumberField from './NumberField.svelte';
  import { chooseLayout } from './setup';

  const { editor, onclose }: { editor: Editor; onclose: () => void } = $props();
  const { store, shell, notices, drawer } = $derived(editor);

  let width = $state<number>();
  let running = $state.raw<AbortController | null>(null);
  let progress = $state.raw<Progress | null>(null);
  let failure = $state('');

  const layout = $derived(store.settings.pages.layout);
  // A strip or two would leave most of a page blank.
  const unit = $derived(chosenUnit ?? (layout === 'strip' ? 'sheet' : 'pages'));
  const hasUnit = $derived(format.takes.includes('unit'));
  const unitNames = $derived<Record<PictureUnit, string>>({
    sheet: 'One sheet with every frame',
    pages: layout === 'webtoon' ? 'A file for each slice' : 'A file for each page',
    frames: 'A file for each frame',
  });

  async function start(): Promise<void> {
    const { signal } = (running = new AbortController());
    const request = {
      extension: format.extension,
      unit: hasUnit ? unit : undefined,
      width: format.takes.includes('width') ? width : undefined,
    };
    failure = '';
    try {
      const files = await shell.call('exportProject', request, {
        signal,
        progress: (report) => (progress = report),
      });
      if (files.length === 0) return;
      notices.tell(`Exported to ${describeFiles(files)}`);
      onclose();
    } catch (error) {
      if (!signal.aborted) failure = messageOf(error);
    } finally {
      running = progress = null;
    }
  }

  function close(): void {
    running?.abort();
    onclose();
  }
</script>

<Dialog title="Export" width={640} onclose={close}>
  <fieldset disabled={running !== null}>
    <div class="formats" role="radiogroup" aria-label="Format">
      {#each FORMATS as one (one.extension)}
        <label class="row">
          <input
            class="unseen"
            type="radio"
            name="format"
            aria-label={one.name}
            checked={one === format}
            onchange={() => (format = one)}
          />
          <one.icon size={20} aria-hidden="true" />
          <span class="grow"><strong>{one.name}</strong><span class="muted one-line">{one.use}</span></span>
        </label>
      {/each}
    </div>
    <div class="options">
      {#if hasUnit}
        <Select
          label="Files"
          value={unit}
          options={PICTURE_UNITS}
          nameOf={(one) => unitNames[one]}
          onchange={(one) => (chosenUnit = one)}
        />
      {/if}
      {#if format.takes.includes('layout') && (!hasUnit || unit === 'pages')}
        <Select
          label="Layout"
          value={layout}
          options={LAYOUTS}
          nameOf={(one) => LAYOUT_INFO[one].label}
          onchange={(one) => chooseLayout(store, one)}
        />
      {/if}
      {#if format.takes.includes('width')}
        <NumberField
          label="Width"
          unit="px"
          placeholder="Automatic"
          value={width}
          limits={WIDTH_LIMITS}
          onchange={(value) => (width = value)}
        />
      {/if}
    </div>
  </fieldset>
  {#if failure}<p class="failure" role="alert">{failure}</p>{/if}

  {#snippet actions()}
    {#if progress}
      <span class="muted" role="status">{progress.label}…</span>
      <progress
        class="grow"
        aria-label={progress.label}
        {...progress.total > 0 ? { value: progress.done, max: progress.total } : {}}
      ></progress>
    {:else if drawer.remaining > 0}
      <span class="muted grow" role="status">Frames still to draw: {drawer.remaining}</span>
    {/if}
    <Button onclick={() => (running ? running.abort() : onclose())}>Cancel</Button>
    <Button kind="primary" autofocus disabled={running !== null} onclick={start}>Export…</Button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: grid;
    gap: 16px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .formats {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }
  label {
    position: relative;
    gap: 10px;
    padding: 9px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:hover {
    border-color: var(--line-strong);
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  label .grow {
    display: grid;
  }
  strong {
    font-weight: 600;
  }
  .options {
    display: grid;
    grid-template: repeat(2, 30px) / 1fr 1fr;
    gap: 8px 20px;
    --label-width: 46px;
  }
  .failure {
    color: var(--danger);
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
