<!-- @component Asks who a mention means. Opened by a click, it leaves the caret in the text. -->
<script lang="ts">
  import type { Mention } from '../../../shared/document/reading';
  import { useEditor } from '../../state/editor.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import MenuItem from '../../ui/MenuItem.svelte';

  interface Props {
    words: string;
    mention: Mention;
    takesFocus: boolean;
    onchange: (characters: string[]) => void;
    onclose: () => void;
  }
  const { words, mention, takesFocus, onchange, onclose }: Props = $props();
  const { store } = useEditor();
  let panel: HTMLElement;
  let ticked = $derived(mention.characters);

  $effect(() => {
    panel.showPopover();
    if (takesFocus) panel.querySelector('button')?.focus();
  });

  function choose(characters: string[]): void {
    onchange(characters);
    panel.hidePopover();
  }

  function toggle(id: string): void {
    ticked = ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id];
    onchange(ticked);
  }
</script>

<div
  bind:this={panel}
  class="floating"
  popover="auto"
  role="group"
  aria-label="Who is meant"
  ontoggle={(event) => event.newState === 'closed' && onclose()}
>
  <p class="muted one-line">Who is “{words}”?</p>
  {#each store.cast as character (character.id)}
    <div class="row">
      <MenuItem onclick={() => choose([character.id])}>
        <Avatar {character} size={24} />{character.name}
      </MenuItem>
      <input
        type="checkbox"
        aria-label="Include {character.name}"
        title="Tick several for “they”"
        checked={ticked.includes(character.id)}
        onchange={() => toggle(character.id)}
      />
    </div>
  {/each}
  <MenuItem onclick={() => choose([])}>Nobody in the cast</MenuItem>
</div>

<style>
  .floating {
    position-anchor: --mention;
    position-area: bottom span-right;
    max-width: 280px;
    font-size: 13px;
  }
  p {
    padding: 2px 8px 4px;
    font-size: 12px;
  }
</style>
