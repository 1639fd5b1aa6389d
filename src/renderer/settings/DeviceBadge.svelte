<!-- @component Says what the models may run on, and leads to Settings. -->
<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu';
  import { useEditor } from '../state/editor.svelte';
  import { devices } from './devices.svelte';

  const { commands, shell } = useEditor();
  const text = $derived(
    devices.failure ? 'The engine did not start' : devices.report?.candidates.join(' or '),
  );

  void devices.refresh();
  $effect(() => shell.on('notice', () => void devices.refresh()));
</script>

{#if text}
  <button
    type="button"
    class="row muted"
    title="Where the models run"
    onclick={() => commands.run('settings')}
  >
    <Cpu size={14} aria-hidden="true" /><span class="one-line">{text}</span>
  </button>
{/if}

<style>
  button {
    min-width: 0;
    height: 28px;
    margin-right: 8px;
    font-size: 12px;
  }
  button:hover {
    color: var(--ink);
  }
</style>
