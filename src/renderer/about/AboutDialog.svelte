<script lang="ts">
  import { description, version } from '../../../package.json';
  import icon from '../../../resources/icon.svg';
  import { CREDIT_GROUPS, CREDITS_FILE, type Credit } from '../../shared/credits';
  import Dialog from '../ui/Dialog.svelte';
  import Section from '../ui/Section.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const loading = fetch(CREDITS_FILE).then((response) => response.json() as Promise<Credit[]>);
</script>

<Dialog title="About Panelwright" width={680} {onclose}>
  <div class="product">
    <img src={icon} alt="" width="72" height="72" />
    <div>
      <p class="name">Panelwright {version}</p>
      <p>{description}</p>
      <p class="muted">
        It is under the MIT licence, and uses the work below. Click a row to read its licence.
      </p>
    </div>
  </div>
  {#await loading then credits}
    {#each CREDIT_GROUPS as title (title)}
      <Section {title}>
        <div>
          {#each credits.filter(({ group }) => group === title) as credit (credit)}
            <details name="credit">
              <summary class="row">
                <strong>{credit.name}</strong>
                <span class="muted grow one-line">{credit.detail}</span>
                {credit.licence}
              </summary>
              <pre>{credit.text}</pre>
            </details>
          {/each}
        </div>
      </Section>
    {/each}
  {/await}
</Dialog>

<style>
  .product {
    display: flex;
    align-items: center;
    gap: 16px;
  }
  .name {
    font-size: 18px;
    font-weight: 600;
  }
  strong {
    font-weight: 500;
  }
  summary {
    padding: 4px 8px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  summary:hover {
    background: var(--hover);
  }
  pre {
    margin: 4px 0 8px;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 11px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
