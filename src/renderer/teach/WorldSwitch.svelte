<!-- @component Switches the project between cut-outs and its painted world. -->
<script lang="ts">
  import { worldOf } from '../../shared/teaching/casting';
  import { counted } from '../../shared/words';
  import { useEditor } from '../state/editor.svelte';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Section from '../ui/Section.svelte';
  import Segments from '../ui/Segments.svelte';

  const { store, painter, teacher } = useEditor();
  const { on } = $derived(store.settings.painting);
  const { name } = $derived(worldOf(store.project));
</script>

<Section title="World">
  <Segments
    label="Kind of world"
    value={on ? 'painted' : 'cut-out'}
    options={['cut-out', 'painted']}
    onchange={(kind) => teacher.changePainting({ on: kind === 'painted' })}
  />
  {#if painter.failure}
    <Banner isFailure text={painter.failure} />
    <Button onclick={() => painter.start()}>Try again</Button>
  {:else if painter.remaining > 1}
    <Note>Painting, {counted(painter.remaining, 'frame')} to go…</Note>
  {:else}
    <Note>
      {on
        ? `“${name}” paints the frames. Their cut-outs are kept.`
        : `Switch to have “${name}” paint the frames.`}
    </Note>
  {/if}
</Section>
