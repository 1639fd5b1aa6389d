<script lang="ts">
  import { useEditor } from '../state/editor.svelte';
  import { fileDrop } from '../ui/file-drop';
  import Invitation from './Invitation.svelte';
  import LessonPane from './LessonPane.svelte';
  import Material from './Material.svelte';
  import Outcome from './Outcome.svelte';
  import Underway from './Underway.svelte';
  import WorldPane from './WorldPane.svelte';

  const { teacher } = useEditor();
  const { draft, log, outcome } = $derived(teacher);

  void teacher.lookForPaused();
</script>

<div class="teach">
  {#if draft && !log && !outcome}<LessonPane {draft} />{/if}
  <section
    class="grow"
    aria-label="Teaching"
    {@attach fileDrop(([folder]) => folder && teacher.dropFolder(folder))}
  >
    {#if log}
      <Underway {log} />
    {:else if outcome}
      <Outcome {outcome} />
    {:else if draft}
      {#key draft}<Material {draft} />{/key}
    {:else}
      <Invitation />
    {/if}
  </section>
  <WorldPane />
</div>

<style>
  .teach {
    display: flex;
    height: 100%;
  }
  section {
    outline-offset: -10px;
  }
</style>
