<!-- @component Between the stage and the filmstrip of a painted project. The Plan button shows and hides it. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import { VList } from 'virtua/svelte';
  import { shownPainting, type Frame } from '../../../shared/document/frame';
  import { useEditor } from '../../state/editor.svelte';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useBoard } from '../board.svelte';
  import Steps from './Steps.svelte';

  const { frame }: { frame: Frame } = $props();
  const { store, painter } = useEditor();
  const board = useBoard();
  let showsAll = $state(false);
  const painting = $derived(shownPainting(frame));
</script>

<div>
  {#if painter.failure}
    <div class="failure">
      <Banner isFailure text="Painting has stopped. {painter.failure}">
        <Button onclick={() => painter.start()}>Try again</Button>
      </Banner>
    </div>
  {:else if painting && board.showsPlan}
    <div class="strip" role="group" aria-label="Text, plan and completion">
      <Steps {painting} />
      <span class="all">
        <Button icon={Maximize} label="Show these for every frame" onclick={() => (showsAll = true)} />
      </span>
    </div>
  {/if}
</div>
{#if showsAll}
  <Dialog title="Text, plan and completion" width={940} onclose={() => (showsAll = false)}>
    <div class="list">
      <VList
        data={store.frames.filter(shownPainting)}
        getKey={({ id }) => id}
        tabindex={0}
        role="group"
        aria-label="Painted frames"
      >
        {#snippet children({ painting: each })}
          {#if each}<div class="item"><Steps painting={each} /></div>{/if}
        {/snippet}
      </VList>
    </div>
  </Dialog>
{/if}

<style>
  .failure {
    margin: 0 24px 12px;
  }
  .strip {
    position: relative;
    width: min(100% - 96px, 62vh);
    margin: 0 auto 14px;
    font-size: 12px;
  }
  .all {
    position: absolute;
    bottom: 0;
    left: calc(100% + 6px);
  }
  .list {
    height: 78vh;
    font-size: 16px;
  }
  .item {
    padding: 0 8px 16px 2px;
  }
</style>
