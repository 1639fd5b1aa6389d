import { expect } from './support';
import { test } from './support/board';

test('a misspelt word gets suggestions from the dictionary that ships', async ({ board }) => {
  test.skip(process.platform !== 'linux', 'Other systems use their own dictionaries.');
  await board.app.electron.evaluate(({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    page.removeAllListeners('context-menu');
    page.on('context-menu', (_event, menu) => (globalThis.suggested = menu.dictionarySuggestions));
  });
  // Chromium checks a word in idle time just after it is typed, so one that it missed is typed again.
  await expect
    .poll(async () => {
      await board.text(3).fill('');
      await board.text(3).pressSequentially('Elefant sleeps here. ', { delay: 60 });
      await board.text(3).click({ button: 'right', position: { x: 20, y: 10 } });
      return board.app.electron.evaluate(() => globalThis.suggested ?? []);
    })
    .toContain('Elephant');
});
