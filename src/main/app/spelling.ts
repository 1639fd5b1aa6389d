import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { app, type WebContents } from 'electron';
import { RESOURCES_FOLDER } from './folders';

/** The name under which Chromium looks for it. */
const DICTIONARY = 'en-US-10-1.bdic';

/** Windows and macOS check spelling themselves. On Linux, Chromium would have to download a dictionary. */
export function checkSpelling(page: WebContents): void {
  if (process.platform !== 'linux') return;
  const installed = join(app.getPath('userData'), 'Dictionaries', DICTIONARY);
  cpSync(join(RESOURCES_FOLDER, 'spelling', DICTIONARY), installed, { force: false });
  // A page is given the dictionary only when the list of languages changes.
  page.on('did-finish-load', () => {
    page.session.setSpellCheckerLanguages([]);
    page.session.setSpellCheckerLanguages(['en-US']);
  });
}
