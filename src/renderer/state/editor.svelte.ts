import { createContext } from 'svelte';
import { dropOrphanTakes } from '../../shared/edits/takes';
import type { CallResult } from '../../shared/ipc/calls';
import type { Client } from '../../shared/ipc/client';
import { Album } from '../photos/album.svelte';
import { Teacher } from '../teach/teacher.svelte';
import { Commands } from './commands';
import { Drawer } from './drawer.svelte';
import { Learner } from './learner.svelte';
import { Notices } from './notices.svelte';
import { Painter } from './painter.svelte';
import { ProjectStore } from './project-store.svelte';
import { Selection } from './selection.svelte';

/** All that the tabs of one window share. */
export class Editor {
  readonly shell: Client;
  readonly store: ProjectStore;
  readonly selection: Selection;
  readonly drawer: Drawer;
  readonly painter: Painter;
  readonly teacher: Teacher;
  readonly learner: Learner;
  readonly album: Album;
  readonly notices = new Notices();
  readonly commands = new Commands();
  /** The name of the tab that shows. */
  tab = $state('Board');

  constructor(shell: Client, opened: CallResult<'project'>) {
    this.shell = shell;
    this.store = new ProjectStore(opened, (edit) => shell.call('commit', edit));
    this.selection = new Selection(this.store);
    this.drawer = new Drawer(this.store, this.selection, (request, watcher) =>
      shell.call('drawFrames', request, watcher),
    );
    this.painter = new Painter(this.store, this.selection, (targets) => shell.call('paintFrames', targets));
    this.teacher = new Teacher(shell, this.store, this.notices);
    this.learner = new Learner(shell, this.store, this.notices);
    this.album = new Album(shell, this.store, this.selection);
    shell.on('file', (file) => this.store.showFile(file));
    shell.on('command', (command) => this.commands.run(command));
    if (!opened.file.readOnly) this.store.follow(dropOrphanTakes(opened.project));
    void this.drawer.start();
    void this.painter.start();
  }

  undo(): void {
    this.selection.reveal(this.store.undo());
  }

  redo(): void {
    this.selection.reveal(this.store.redo());
  }
}

export const [useEditor, provideEditor] = createContext<Editor>();
