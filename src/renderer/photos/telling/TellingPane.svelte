<!-- @component How the author wants the photos told. -->
<script lang="ts">
  import {
    LENGTHS,
    MOST_PASSAGES,
    MOST_WORDING_LENGTH,
    TONES,
    WRITERS,
    type Length,
    type WriterName,
  } from '../../../shared/document/photo';
  import { useEditor } from '../../state/editor.svelte';
  import Section from '../../ui/Section.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { counted } from '../../../shared/words';
  import Pane from '../Pane.svelte';
  import People from './People.svelte';
  import Slider from './Slider.svelte';

  const WRITER_HINTS: Record<WriterName, string> = {
    taught: 'Keeps to your photos, in their order.',
    corpus: 'First learns from a large corpus made of these photos, which takes minutes.',
    recipe: 'For comparison. It rambles, and ignores names, place and tone.',
  };

  const { album } = useEditor();
  const { where, tone, length, alpha, k, writer } = $derived(album.telling);
</script>

<Pane label="How it is told" side="left">
  <People />
  <Section title="Where">
    <input
      aria-label="Where it was"
      placeholder="the seaside, Grandma’s farm…"
      maxlength={MOST_WORDING_LENGTH}
      value={where}
      oninput={(event) => album.changeTelling({ where: event.currentTarget.value }, 'where')}
    />
  </Section>
  <Section title="Tone">
    <Segments label="Tones" value={tone} options={TONES} onchange={(tone) => album.changeTelling({ tone })} />
  </Section>
  <Section title="Length">
    <Segments
      label="Lengths"
      value={length}
      options={Object.keys(LENGTHS) as Length[]}
      onchange={(length) => album.changeTelling({ length })}
    />
    <p class="hint">About {counted(LENGTHS[length], 'sentence')} for each photo.</p>
  </Section>
  <Section title="Mixing">
    <Slider
      label="How wildly photos mix (α)"
      value={alpha}
      min={0}
      max={1}
      step={0.05}
      onslide={(alpha) => album.changeTelling({ alpha }, 'alpha')}
    />
    <p class="hint">Further right, things from one photo turn up more in the others.</p>
    <Slider
      label="Passages in the corpus (k)"
      value={k}
      min={1}
      max={MOST_PASSAGES}
      disabled={writer === 'corpus'}
      onslide={(k) => album.changeTelling({ k }, 'k')}
    />
  </Section>
  <Section title="Writer">
    <select
      aria-label="Writer"
      value={writer}
      onchange={(event) => album.changeTelling({ writer: event.currentTarget.value as WriterName })}
    >
      {#each Object.entries(WRITERS) as [name, label] (name)}<option value={name}>{label}</option>{/each}
    </select>
    <p class="hint">{WRITER_HINTS[writer]}</p>
  </Section>
  {#if album.frames.some(({ photo }) => photo.told)}
    <p class="hint">Changes here show once you write the story, or a part of it, again.</p>
  {/if}
</Pane>
