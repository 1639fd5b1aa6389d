<!-- @component An earlier version's frames, drawn with the cast and the look that it had. -->
<script lang="ts">
  import { VList } from 'virtua/svelte';
  import { framesInOrder, settingsOf, type Project } from '../../shared/document/project';
  import { imageUrl } from '../../shared/ipc/images';
  import { frameToSvg } from '../../shared/picture/frame-svg';
  import { ASPECTS } from '../../shared/vocabulary';
  import Svg from '../ui/Svg.svelte';

  const { version, differing }: { version: Project; differing: ReadonlySet<string> } = $props();
  const { look, aspect } = $derived(settingsOf(version));
  const aspectRatio = $derived(ASPECTS[aspect]);
</script>

<VList data={framesInOrder(version)} role="list" aria-label="Its frames" tabindex={0}>
  {#snippet children(frame, index)}
    <div class="frame" role="listitem">
      <span class="picture" style:aspect-ratio={aspectRatio}>
        <Svg markup={frameToSvg(frame, version, { aspectRatio, look, imageUrl })} />
      </span>
      <div>
        <p class="muted">
          Frame {index + 1}
          {#if differing.has(frame.id)}<strong>· Differs from now</strong>{/if}
        </p>
        <p dir="auto">{frame.text}</p>
      </div>
    </div>
  {/snippet}
</VList>

<style>
  .frame {
    display: grid;
    grid-template-columns: 160px minmax(0, 1fr);
    align-items: start;
    gap: 12px;
    padding: 8px 12px;
    overflow-wrap: anywhere;
  }
  .picture {
    display: block;
    border-radius: var(--radius);
    outline: 1px solid var(--line);
    background: white;
    contain: strict;
  }
  strong {
    color: var(--accent);
    font-weight: 600;
  }
</style>
