<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    action: string;
    onconfirm: () => unknown;
    onclose: () => void;
  }
  const { title, text, action, onconfirm, onclose }: Props = $props();
</script>

<Dialog {title} width={420} {onclose}>
  <p>{text}</p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" onclick={() => (onconfirm(), onclose())}>{action}</Button>
  {/snippet}
</Dialog>
