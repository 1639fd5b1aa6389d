import type { LucideIcon } from '@lucide/svelte';
import Eraser from '@lucide/svelte/icons/eraser';
import Pointer from '@lucide/svelte/icons/mouse-pointer-2';
import Move from '@lucide/svelte/icons/move';
import Arrow from '@lucide/svelte/icons/move-up-right';
import Pen from '@lucide/svelte/icons/pencil';
import Video from '@lucide/svelte/icons/video';
import type { Tool } from '../board.svelte';

export const TOOLS: { tool: Tool; label: string; key: string; icon: LucideIcon }[] = [
  { tool: 'select', label: 'Select and move', key: 'V', icon: Pointer },
  { tool: 'camera', label: 'Pan and zoom', key: 'H', icon: Move },
  { tool: 'pen', label: 'Pen', key: 'P', icon: Pen },
  { tool: 'arrow', label: 'Movement arrow', key: 'A', icon: Arrow },
  { tool: 'cameraMove', label: 'Camera move', key: 'C', icon: Video },
  { tool: 'eraser', label: 'Eraser', key: 'E', icon: Eraser },
];

export function focusStage(): void {
  document.getElementById('stage')?.focus();
}

export function toolForKey(pressed: string): Tool | undefined {
  return TOOLS.find(({ key }) => key === pressed.toUpperCase())?.tool;
}
