/** The export formats as the dialog offers them. */
import type { LucideIcon } from '@lucide/svelte';
import BookOpen from '@lucide/svelte/icons/book-open';
import Clapperboard from '@lucide/svelte/icons/clapperboard';
import FileText from '@lucide/svelte/icons/file-text';
import Film from '@lucide/svelte/icons/film';
import Globe from '@lucide/svelte/icons/globe';
import Image from '@lucide/svelte/icons/image';
import Library from '@lucide/svelte/icons/library';
import PenTool from '@lucide/svelte/icons/pen-tool';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Table from '@lucide/svelte/icons/table';

export interface Format {
  extension: string;
  name: string;
  use: string;
  icon: LucideIcon;
  /** `layout` is for those that follow the Pages tab. */
  takes: ('layout' | 'unit' | 'width')[];
}

const PICTURE: Format['takes'] = ['layout', 'unit', 'width'];

// prettier-ignore
export const FORMATS: [Format, ...Format[]] = [
  { extension: '.pdf', name: 'PDF', use: 'To print or send', icon: FileText, takes: ['layout'] },
  { extension: '.epub', name: 'EPUB', use: 'For e-book readers', icon: BookOpen, takes: ['layout'] },
  { extension: '.cbz', name: 'CBZ', use: 'For comic readers', icon: Library, takes: ['layout', 'width'] },
  { extension: '.png', name: 'PNG', use: 'Sharp pictures', icon: Image, takes: PICTURE },
  { extension: '.jpg', name: 'JPEG', use: 'Smaller pictures', icon: Image, takes: PICTURE },
  { extension: '.svg', name: 'SVG', use: 'Drawings to edit', icon: PenTool, takes: ['layout', 'unit'] },
  { extension: '.mp4', name: 'MP4', use: 'A timed animatic', icon: Clapperboard, takes: ['width'] },
  { extension: '.webm', name: 'WebM', use: 'A video for the web', icon: Clapperboard, takes: ['width'] },
  { extension: '.gif', name: 'GIF', use: 'An animatic that loops', icon: Film, takes: ['width'] },
  { extension: '.html', name: 'Web page', use: 'One file, any browser', icon: Globe, takes: ['layout'] },
  { extension: '.fountain', name: 'Fountain', use: 'A screenplay', icon: ScrollText, takes: [] },
  { extension: '.csv', name: 'Shot list', use: 'A CSV spreadsheet', icon: Table, takes: [] },
];
