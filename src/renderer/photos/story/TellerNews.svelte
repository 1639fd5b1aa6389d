<!-- @component What stands between the author and their story: a download, a failure, or changes not yet used. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import X from '@lucide/svelte/icons/x';
  import { useEditor } from '../../state/editor.svelte';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';

  const { album, notices, commands } = useEditor();
  const { teller } = album;

  const megabytes = (bytes: number): string =>
    `${Math.max(1, Math.round(bytes / 1e6)).toLocaleString('en-GB')} MB`;
</script>

{#if teller.failure}
  <Banner text={teller.failure} isFailure>
    <Button onclick={() => teller.resume()}>Retry</Button>
    <Button icon={X} label="Dismiss" onclick={() => (teller.failure = null)} />
  </Banner>
{:else if teller.download}
  {const { folder, models } = $derived(teller.download)}
  {const missing = $derived(models.reduce((sum, { missingBytes }) => sum + missingBytes, 0))}
  <div class="card" role="group" aria-label="Models to download">
    <h3 role="status">One download, and then it all works offline</h3>
    <p class="muted">One model looks at the photos and another writes. Both run on this computer.</p>
    <ul>
      {#each models as { name, bytes, missingBytes } (name)}
        <li class="row">
          <span class="grow">{name}</span>
          {#if missingBytes === 0}Already here
          {:else if missingBytes < bytes}{megabytes(missingBytes)} left of {megabytes(bytes)}
          {:else}{megabytes(bytes)}{/if}
        </li>
      {/each}
    </ul>
    <p class="muted one-line" title={folder}>Kept in {folder}</p>
    <div class="row actions">
      <Button icon={Download} kind="primary" onclick={() => teller.resume({ mayDownload: true })}>
        Download {megabytes(missing)}
      </Button>
      <Button icon={FolderOpen} onclick={() => notices.attempt(() => teller.chooseModelsFolder())}>
        Use another folder…
      </Button>
      <Button kind="quiet" onclick={() => (teller.download = null)}>Not now</Button>
    </div>
  </div>
{:else if teller.isOutdated && !album.isBusy}
  <Banner text="This story was written before your changes on the left.">
    <Button onclick={() => commands.run('regenerateAll')}>Use them</Button>
  </Banner>
{/if}

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 16px 18px;
    border: 1px solid var(--accent);
    border-radius: var(--radius-large);
    background: var(--panel);
  }
  h3 {
    font-size: 15px;
    font-weight: 600;
  }
  ul {
    margin: 4px 0;
    border-top: 1px solid var(--line);
  }
  li {
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }
  .actions {
    flex-wrap: wrap;
    margin-top: 6px;
  }
</style>
