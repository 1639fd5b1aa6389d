<!-- @component The pages exactly as they will be exported, beside their settings. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { VList } from 'virtua/svelte';
  import { printedPagesOf } from '../../shared/pages';
  import { editionOf } from '../../shared/pages/edition';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import PageView from './PageView.svelte';
  import SetupPane from './SetupPane.svelte';
  import Toolbar from './Toolbar.svelte';
  import './typefaces.css';

  const PADDING = 48;

  const editor = useEditor();
  const edition = $derived(editionOf(editor.store.project));
  const pages = $derived(printedPagesOf(edition));
  const isScroll = $derived(edition.setup.layout === 'webtoon');

  let width = $state(0);
  let height = $state(0);
  let zoom = $state(1);
  const pageWidth = $derived(pages[0]?.width ?? 1);
  /** At a zoom of 1, a whole page is in view, or a webtoon is as wide as a phone. */
  const fit = $derived(isScroll ? 1 : (height - PADDING) / edition.page.height);
  const widest = $derived((width - PADDING) / pageWidth);
  const scale = $derived(Math.max(0.1, Math.min(widest, Math.min(fit, widest) * zoom)));
  const across = $derived(isScroll ? 1 : Math.max(1, Math.floor((width - 24) / (pageWidth * scale + 24))));
  const rows = $derived(Array.from({ length: Math.ceil(pages.length / across) }, (_, row) => row * across));
</script>

{#if pages.length === 0}
  <EmptyState
    icon={BookOpen}
    title="No pages yet"
    text="Write a story, and it is laid out here as a comic, a picture book or storyboard sheets."
  >
    <Button kind="primary" onclick={() => (editor.tab = 'Board')}>Go to the board</Button>
  </EmptyState>
{:else}
  <div class="tab">
    <SetupPane {edition} />
    <div class="desk">
      <Toolbar {edition} count={pages.length} bind:zoom canGrow={scale < widest} />
      <div class="pages" bind:clientWidth={width} bind:clientHeight={height}>
        <VList data={rows} getKey={(first) => first} role="region" aria-label="Pages" tabindex={0}>
          {#snippet children(first)}
            <div class={['spread', { isScroll }]} dir={edition.setup.rightToLeft ? 'rtl' : 'ltr'}>
              {#each pages.slice(first, first + across) as page, index (index)}
                <PageView {page} {edition} {scale} number={first + index + 1} />
              {/each}
            </div>
          {/snippet}
        </VList>
      </div>
    </div>
  </div>
{/if}

<style>
  .tab {
    display: grid;
    grid-template: minmax(0, 1fr) / 292px minmax(0, 1fr);
    height: 100%;
  }
  .desk {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .spread {
    display: flex;
    justify-content: center;
    gap: 24px;
    padding: 4px 0 20px;
  }
  .isScroll {
    padding: 0 0 2px;
  }
</style>
