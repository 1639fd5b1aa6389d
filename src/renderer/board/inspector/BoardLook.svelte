<script lang="ts">
  import { ASPECTS, LOOKS, type Aspect } from '../../../shared/vocabulary';
  import { useEditor } from '../../state/editor.svelte';
  import Section from '../../ui/Section.svelte';
  import Segments from '../../ui/Segments.svelte';

  const { store } = useEditor();
</script>

<Section title="All frames">
  <Segments
    label="Look"
    value={store.settings.look}
    options={LOOKS}
    onchange={(look) => store.changeSettings({ look })}
  />
  <Segments
    label="Aspect ratio"
    value={store.settings.aspect}
    options={Object.keys(ASPECTS) as Aspect[]}
    onchange={(aspect) => store.changeSettings({ aspect })}
  />
</Section>
