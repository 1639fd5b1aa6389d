<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Heading from '@lucide/svelte/icons/clapperboard';
  import Plus from '@lucide/svelte/icons/plus';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import CommandMenu from '../../ui/CommandMenu.svelte';

  const { selection } = useEditor();
  const disabled = $derived(!selection.frameId);
</script>

<CommandButton command="startScene" icon={Heading} {disabled} />
<CommandButton command="insertFrame" icon={Plus} />
<CommandMenu
  label="Frame actions"
  items={[
    'duplicateFrames',
    'mergeFrames',
    'moveEarlier',
    'moveLater',
    'choosePicture',
    'copyPicture',
    'deleteFrames',
  ]}
>
  {#snippet trigger(opens)}<Button icon={Ellipsis} label="Frame actions" {disabled} {...opens} />{/snippet}
</CommandMenu>
