<script lang="ts">
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Button from '../../ui/Button.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import { useBoard, type Tool } from '../board.svelte';
  import { focusStage, TOOLS } from './tools';

  const board = useBoard();

  function take(tool: Tool): void {
    board.tool = tool;
    focusStage();
  }
</script>

<div role="group" aria-label="Tools">
  {#each TOOLS as { tool, label, key, icon } (tool)}
    <Button {icon} {label} title="{label} ({key})" pressed={board.tool === tool} onclick={() => take(tool)} />
  {/each}
  <hr />
  <CommandButton command="showGuides" icon={Grid} pressed={board.showsGuides} />
</div>

<style>
  div {
    display: flex;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: 11px;
    background: var(--raised);
  }
  hr {
    margin: 5px 3px;
    border: 0;
    border-left: 1px solid var(--line);
  }
</style>
