<script lang="ts">
  import {
    LAYOUTS,
    ORIENTATIONS,
    PAGE_LIMITS,
    PAPERS,
    type PageSetup,
  } from '../../shared/document/page-setup';
  import { LAYOUT_INFO, PAPER_INFO, type Edition } from '../../shared/pages/edition';
  import { LOOKS } from '../../shared/vocabulary';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Section from '../ui/Section.svelte';
  import Segments from '../ui/Segments.svelte';
  import Select from '../ui/Select.svelte';
  import Tile from '../ui/Tile.svelte';
  import Tiles from '../ui/Tiles.svelte';
  import LayoutSketch from './LayoutSketch.svelte';
  import NumberField from './NumberField.svelte';
  import { changeSetup, chooseLayout } from './setup';

  const { edition }: { edition: Edition } = $props();
  const { store } = useEditor();
  const { setup } = $derived(edition);

  const change = (values: Partial<PageSetup>): void => changeSetup(store, values);
  const takes = (setting: keyof PageSetup): boolean => LAYOUT_INFO[setup.layout].takes.includes(setting);
</script>

{#snippet credit(label: string, key: 'title' | 'author')}
  <Field {label}>
    <input
      dir="auto"
      value={store.settings[key]}
      onchange={({ currentTarget }) => store.changeSettings({ [key]: currentTarget.value })}
    />
  </Field>
{/snippet}

{#snippet choice(label: string, key: 'titlePage' | 'pageNumbers' | 'rightToLeft' | 'booklet')}
  <label class="row">
    <input
      type="checkbox"
      checked={setup[key]}
      onchange={({ currentTarget }) => change({ [key]: currentTarget.checked })}
    />
    {label}
  </label>
{/snippet}

<aside aria-label="Page settings">
  <Section title="Layout">
    <Tiles columns={3} ratio={1.3}>
      {#each LAYOUTS as layout (layout)}
        <Tile
          label={LAYOUT_INFO[layout].label}
          captioned
          chosen={layout === setup.layout}
          onclick={() => chooseLayout(store, layout)}
        >
          <LayoutSketch {layout} />
        </Tile>
      {/each}
    </Tiles>
    <Segments
      label="Look"
      value={edition.look}
      options={LOOKS}
      onchange={(look) => store.changeSettings({ look })}
    />
  </Section>

  <Section title="Title">
    {@render credit('Title', 'title')}
    {@render credit('Author', 'author')}
    {@render choice('Title page', 'titlePage')}
  </Section>

  <Section title="Page">
    {#if takes('paper')}
      <Select
        label="Paper"
        value={setup.paper}
        options={PAPERS}
        nameOf={(paper) => PAPER_INFO[paper].label}
        onchange={(paper) => change({ paper })}
      />
      {#if !setup.booklet && setup.paper !== 'square'}
        <Segments
          label="Orientation"
          value={setup.orientation}
          options={ORIENTATIONS}
          onchange={(orientation) => change({ orientation })}
        />
      {/if}
    {/if}
    <NumberField
      label="Margin"
      unit="mm"
      value={setup.margin}
      limits={PAGE_LIMITS.margin}
      onchange={(margin = setup.margin) => change({ margin })}
    />
    {#if takes('gutter')}
      <NumberField
        label="Gutter"
        unit="mm"
        step={0.5}
        value={setup.gutter}
        limits={PAGE_LIMITS.gutter}
        onchange={(gutter = setup.gutter) => change({ gutter })}
      />
    {/if}
    <NumberField
      label="Text size"
      unit="pt"
      step={0.5}
      value={setup.textSize}
      limits={PAGE_LIMITS.textSize}
      onchange={(size) => change({ textSize: size ?? null })}
    />
    {#if takes('columns')}
      <NumberField
        label="Across"
        value={setup.columns}
        limits={PAGE_LIMITS.columns}
        onchange={(columns) => change({ columns: columns ?? null })}
      />
    {/if}
    {#if takes('pageNumbers')}{@render choice('Page numbers', 'pageNumbers')}{/if}
    {@render choice('Read right to left', 'rightToLeft')}
    {#if takes('booklet')}{@render choice('Folded booklet', 'booklet')}{/if}
    {#if Object.keys(setup.draggedGutters).length > 0}
      <Button onclick={() => change({ draggedGutters: {} })}>Put the gutters back</Button>
    {/if}
  </Section>
</aside>

<style>
  aside {
    display: grid;
    align-content: start;
    gap: 14px;
    padding: 12px 16px;
    overflow: auto;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  label {
    min-height: 24px;
  }
</style>
