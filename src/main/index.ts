import { extname, join } from 'node:path';
import { app } from 'electron';
import { version } from '../../package.json';
import { lockDown } from './app/security';

/** What the user typed. A launcher puts Chromium's switches and `--` before it, and in a checkout this script too. */
function userArguments(): string[] {
  const args = process.argv.slice(1);
  const rest = app.isPackaged ? args : args.slice(args.findIndex((arg) => !arg.startsWith('-')) + 1);
  const end = rest.findIndex((arg) => arg === '--' || !arg.startsWith('-'));
  return rest[end] === '--' ? rest.slice(end + 1) : rest;
}

app.setName('Panelwright');
app.setPath('userData', process.env.PANELWRIGHT_DATA ?? join(app.getPath('appData'), app.name));
app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: version });
lockDown();

const args = userArguments();
// Electron is not ready until this module has finished, so neither call is awaited.
if (args.every((arg) => extname(arg) !== '')) void (await import('./app/desktop')).runDesktop(args);
else void (await import('./app/cli/run')).runCommandLine(args);
