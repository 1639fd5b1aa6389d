<script lang="ts">
  import type { Frame, Take } from '../../../shared/document/frame';
  import { chooseTake, isSameStaging, takesOf } from '../../../shared/edits/takes';
  import { useEditor } from '../../state/editor.svelte';
  import TakeTiles from './TakeTiles.svelte';

  const { frame }: { frame: Frame } = $props();
  const { store } = useEditor();
  const id = $derived(frame.id);
  const staging = $derived(frame.staging);
  const kept = $derived(takesOf(store.takes, id));
  const chosen = $derived(staging && kept.find((take) => isSameStaging(take.staging, staging)));
  /** What the frame shows is offered as the next take until one keeps it. */
  const takes = $derived.by((): Take[] =>
    chosen || !staging
      ? kept
      : [...kept, { id: 'now', frame: id, number: (kept.at(-1)?.number ?? 0) + 1, staging }],
  );
</script>

<TakeTiles
  takes={takes.map((take) => ({
    number: take.number,
    frame: { ...frame, staging: take.staging, picture: null },
    isChosen: take === (chosen ?? takes.at(-1)),
    choose: () => store.apply(chooseTake(store.project, take)),
  }))}
/>
