/** Every command with its name and shortcut, for the menus, the window's key handling and its list of shortcuts. */

export const MENUS = ['File', 'Edit', 'Frame', 'View', 'Help'] as const;
export type MenuName = (typeof MENUS)[number];

export interface CommandInfo {
  menu: MenuName;
  label: string;
  /** In Electron's accelerator notation, with the key last. */
  keys?: string;
  /** Where Windows and Linux differ from macOS. */
  pcKeys?: string;
  /** Has a line above it in its menu. */
  startsGroup?: boolean;
}

const TABLE = {
  newProject: { menu: 'File', label: 'New', keys: 'CmdOrCtrl+N' },
  openProject: { menu: 'File', label: 'Open…', keys: 'CmdOrCtrl+O' },
  save: { menu: 'File', label: 'Save', keys: 'CmdOrCtrl+S', startsGroup: true },
  saveAs: { menu: 'File', label: 'Save As…', keys: 'CmdOrCtrl+Shift+S' },
  versionHistory: { menu: 'File', label: 'Version History…' },
  import: { menu: 'File', label: 'Import Story…', keys: 'CmdOrCtrl+I', startsGroup: true },
  export: { menu: 'File', label: 'Export…', keys: 'CmdOrCtrl+E' },
  print: { menu: 'File', label: 'Print…', keys: 'CmdOrCtrl+P' },
  settings: { menu: 'File', label: 'Settings…', keys: 'CmdOrCtrl+,', startsGroup: true },

  undo: { menu: 'Edit', label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { menu: 'Edit', label: 'Redo', keys: 'CmdOrCtrl+Shift+Z', pcKeys: 'CmdOrCtrl+Y' },

  correctMention: { menu: 'Edit', label: 'Who Is Meant…', keys: 'CmdOrCtrl+K', startsGroup: true },
  copyPicture: { menu: 'Edit', label: 'Copy Frame as Picture', keys: 'CmdOrCtrl+Shift+C' },

  regenerate: { menu: 'Frame', label: 'Regenerate', keys: 'CmdOrCtrl+R' },
  regenerateCompletion: { menu: 'Frame', label: 'Regenerate Place and Props', keys: 'CmdOrCtrl+Shift+R' },
  regenerateAll: { menu: 'Frame', label: 'Regenerate All Unlocked Frames' },
  lock: { menu: 'Frame', label: 'Lock or Unlock', keys: 'CmdOrCtrl+L' },
  insertFrame: { menu: 'Frame', label: 'Insert Frame', keys: 'CmdOrCtrl+Enter', startsGroup: true },
  duplicateFrames: { menu: 'Frame', label: 'Duplicate', keys: 'CmdOrCtrl+D' },
  mergeFrames: { menu: 'Frame', label: 'Merge', keys: 'CmdOrCtrl+J' },
  deleteFrames: { menu: 'Frame', label: 'Delete', keys: 'CmdOrCtrl+Shift+K' },
  moveEarlier: { menu: 'Frame', label: 'Move Earlier', keys: 'Alt+Shift+Up' },
  moveLater: { menu: 'Frame', label: 'Move Later', keys: 'Alt+Shift+Down' },
  startScene: { menu: 'Frame', label: 'Start a Scene Here', keys: 'CmdOrCtrl+Shift+Enter' },
  choosePicture: { menu: 'Frame', label: 'Use My Own Picture…' },

  play: { menu: 'View', label: 'Play', keys: 'CmdOrCtrl+Shift+P' },
  previousFrame: { menu: 'View', label: 'Previous Frame', keys: 'CmdOrCtrl+[' },
  nextFrame: { menu: 'View', label: 'Next Frame', keys: 'CmdOrCtrl+]' },
  showPlan: { menu: 'View', label: 'Plan Boxes', keys: 'CmdOrCtrl+B', startsGroup: true },
  showGuides: { menu: 'View', label: 'Guides', keys: 'CmdOrCtrl+G' },
  switchTheme: { menu: 'View', label: 'Light or Dark Theme' },

  shortcuts: { menu: 'Help', label: 'Keyboard Shortcuts', keys: 'CmdOrCtrl+/' },
  about: { menu: 'Help', label: 'About Panelwright' },
} satisfies Record<string, CommandInfo>;

export type Command = keyof typeof TABLE;
export const COMMANDS: Record<Command, CommandInfo> = TABLE;
export const COMMAND_NAMES = Object.keys(TABLE) as Command[];

/** The main process carries these out. All others are sent to the window. */
export const APP_COMMANDS = ['newProject', 'openProject', 'save', 'saveAs'] as const satisfies Command[];
export type AppCommand = (typeof APP_COMMANDS)[number];
export type WindowCommand = Exclude<Command, AppCommand>;

export function acceleratorOf(command: Command, isMac: boolean): string | undefined {
  const { keys, pcKeys = keys } = COMMANDS[command];
  return isMac ? keys : pcKeys;
}

/** The shortcut as the platform writes it: "⇧⌘S" or "Ctrl+Shift+S". */
export function shortcutLabel(command: Command, isMac: boolean): string {
  const keys = acceleratorOf(command, isMac) ?? '';
  if (!isMac) return keys.replace('CmdOrCtrl', 'Ctrl');
  const symbols = Object.entries({ 'Alt+': '⌥', 'Shift+': '⇧', 'CmdOrCtrl+': '⌘' });
  const held = symbols.filter(([name]) => keys.includes(name)).map(([, symbol]) => symbol);
  return held.join('') + keys.split('+').at(-1);
}

export interface KeyPress {
  key: string;
  ctrlKey: boolean;
  metaKey: boolean;
  shiftKey: boolean;
  altKey: boolean;
}

/** A window that acts on a key must prevent its default, or the menu will act on it again. */
export function commandForKey(press: KeyPress, isMac: boolean): Command | undefined {
  const pressed = [
    (isMac ? press.metaKey : press.ctrlKey) && 'CmdOrCtrl',
    press.altKey && 'Alt',
    press.shiftKey && 'Shift',
    press.key === ' ' ? 'Space' : press.key.replace('Arrow', ''),
  ]
    .filter(Boolean)
    .join('+')
    .toLowerCase();
  return COMMAND_NAMES.find((command) =>
    [COMMANDS[command].keys, acceleratorOf(command, isMac)].some((keys) => keys?.toLowerCase() === pressed),
  );
}
