<!-- @component Says what a view is for while it has nothing to show. Its children are the ways to begin. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    icon: LucideIcon;
    title: string;
    text: string;
    children?: Snippet;
  }
  const { icon: Icon, title, text, children }: Props = $props();
</script>

<div class="empty">
  <span class="badge"><Icon size={26} aria-hidden="true" /></span>
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  {@render children?.()}
</div>

<style>
  .empty {
    display: grid;
    place-content: safe center;
    justify-items: center;
    gap: 12px;
    height: 100%;
    padding: 24px;
    overflow: auto;
    text-align: center;
  }
  .badge {
    display: grid;
    padding: 14px;
    border-radius: 16px;
    background: var(--accent-soft);
    color: var(--accent);
  }
  h2 {
    font-size: 20px;
    font-weight: 600;
    letter-spacing: -0.01em;
  }
  p {
    max-width: 440px;
    margin-bottom: 8px;
    font-size: 14px;
  }
</style>
