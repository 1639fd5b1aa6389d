<!-- @component A folder's frames, a page at a time, with captions that can be fixed in place. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { SvelteMap } from 'svelte/reactivity';
  import { charactersNamed } from '../../shared/teaching/names';
  import type { FolderSurvey } from '../../shared/teaching/teaching';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import Cards from './Cards.svelte';
  import type { Draft } from './draft.svelte';
  import Member from './Member.svelte';
  import Png from './Png.svelte';

  const PAGE = 24;

  const { draft, frames, folder }: { draft: Draft; frames: FolderSurvey['frames']; folder: string } =
    $props();
  const { shell, notices } = useEditor();
  /** Null for one that cannot be read. */
  const pictures = new SvelteMap<string, Uint8Array | null>();
  const requested: Record<string, true> = {};
  let query = $state('');
  let onlyUnnamed = $state(false);
  let wanted = $state(0);

  const cast = $derived(draft.cast);
  const found = $derived(
    frames.filter(
      ({ id, caption }) =>
        `${id} ${caption}`.toLowerCase().includes(query.trim().toLowerCase()) &&
        !(onlyUnnamed && charactersNamed(caption, cast).length > 0),
    ),
  );
  const pages = $derived(Math.max(1, Math.ceil(found.length / PAGE)));
  const page = $derived(Math.min(wanted, pages - 1));
  const shown = $derived(found.slice(page * PAGE, (page + 1) * PAGE));

  $effect(() => {
    const ids = shown.map(({ id }) => id).filter((id) => !(id in requested));
    for (const id of ids) requested[id] = true;
    if (ids.length === 0) return;
    void notices.attempt(async () => {
      const read = await shell.call('folderPictures', { folder, ids });
      for (const [index, id] of ids.entries()) pictures.set(id, read[index] ?? null);
    });
  });

  /** Enter keeps the caption, which has only one line. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }, id: string): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    fix(id, event.currentTarget);
  }

  function fix(id: string, field: HTMLTextAreaElement): void {
    void notices.attempt(async () => {
      await draft.fixCaption(id, field.value);
      field.value ||= frames.find((frame) => frame.id === id)?.caption ?? '';
    });
  }
</script>

{#if frames.length > 0}
  <div class="tools row">
    <input
      type="search"
      class="search"
      aria-label="Find in the captions"
      placeholder="Find in the captions"
      bind:value={query}
    />
    <label class="row grow">
      <input type="checkbox" bind:checked={onlyUnnamed} />Only those that name nobody
    </label>
    {#if pages > 1}
      <Button
        icon={ChevronLeft}
        label="Previous page"
        disabled={page === 0}
        onclick={() => (wanted = page - 1)}
      />
      <span class="muted">{page + 1} of {pages}</span>
      <Button
        icon={ChevronRight}
        label="Next page"
        disabled={page === pages - 1}
        onclick={() => (wanted = page + 1)}
      />
    {/if}
  </div>
  {#if found.length === 0}<p class="muted">No caption matches.</p>{/if}
{/if}
<Cards label="Frames" items={shown} keyOf={({ id }) => id}>
  {#snippet picture({ id })}
    {const bytes = $derived(pictures.get(id))}
    {#if bytes}
      <Png {bytes} alt={id} />
    {:else if bytes === null}
      <p class="broken muted">{id} cannot be read, so it will be skipped.</p>
    {/if}
  {/snippet}
  {#snippet foot({ id, caption })}
    <textarea
      aria-label="Caption of {id}"
      value={caption}
      onchange={(event) => fix(id, event.currentTarget)}
      onkeydown={(event) => onkeydown(event, id)}></textarea>
    <div class="names row">
      {#each charactersNamed(caption, cast) as character (character)}
        <Member name={cast[character] ?? ''} {character} />
      {:else}
        <span class="muted">Names nobody</span>
      {/each}
      {#if draft.folder?.captions[id]}<span class="fixed">Fixed</span>{/if}
    </div>
  {/snippet}
</Cards>

<style>
  .tools {
    gap: 10px;
  }
  .search {
    width: 220px;
  }
  textarea {
    max-height: 120px;
    margin: -4px -6px 0;
    padding: 4px 5px;
    border-color: transparent;
    background: none;
    outline-offset: -1px;
  }
  textarea:hover {
    border-color: var(--line-strong);
  }
  .names {
    flex-wrap: wrap;
    gap: 2px 12px;
    font-size: 12px;
  }
  .fixed {
    margin-left: auto;
    color: var(--accent);
  }
  .broken {
    padding: 12px;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
