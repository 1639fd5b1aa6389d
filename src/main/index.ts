import { extname, join } from 'node:path';
import { app } from 'electron';
import { version } from '../../package.json';
import { lockDown } from './app/security';

/** What the user typed. In a checkout, Chromium's switches and this script come before it. */
function userArguments(): string[] {
  const args = process.argv.slice(1);
  const own = app.isPackaged ? args : args.slice(args.findIndex((arg) => !arg.startsWith('-')) + 1);
  return own[0] === '--' ? own.slice(1) : own;
}

app.setName('Panelwright');
app.setPath('userData', process.env.PANELWRIGHT_DATA ?? join(app.getPath('appData'), app.name));
app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: version });
lockDown();

const args = userArguments();
// Electron is not ready until this module has finished, so neither call is awaited.
if (args.every((arg) => extname(arg) !== '')) void (await import('./app/desktop')).runDesktop(args);
else void (await import('./app/cli/run')).runCommandLine(args);
