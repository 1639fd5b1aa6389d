/** The command line, from its arguments to its exit code. */
import { app } from 'electron';
import { version } from '../../../../package.json';
import type { Watcher } from '../../../shared/ipc/jobs';
import { STORY_EXTENSIONS } from '../../../shared/story/manuscript';
import { describe } from '../../files';
import { WRITERS } from '../../formats/writers';
import { createEngine } from '../engine-process';
import { commandHelp, deviceOf, generalHelp, parseArguments } from './arguments';
import { UsageError, type Invocation } from './command';
import { CLI_COMMANDS } from './commands';
import { devices, requireGpu } from './devices';
import { ProgressLine } from './progress';

const EXIT = { done: 0, failed: 1, misused: 2, interrupted: 130 };

async function execute(
  [name = '', ...args]: string[],
  watcher: Watcher,
  warn: Invocation['warn'],
): Promise<string> {
  if (['--version', '-v'].includes(name)) return version;
  if (['--help', '-h', 'help'].includes(name)) {
    return generalHelp(CLI_COMMANDS, [
      `STORY is one of ${STORY_EXTENSIONS.join(', ')}.`,
      `OUT is one of ${Object.keys(WRITERS).join(', ')}.`,
    ]);
  }
  const command = Object.hasOwn(CLI_COMMANDS, name) ? CLI_COMMANDS[name] : undefined;
  if (!command) throw new UsageError(`there is no command "${name}". See panelwright --help.`);
  try {
    const { inputs, options } = parseArguments(command, args);
    if (options.help) return commandHelp(name, command);
    const engine = createEngine(warn, deviceOf(options));
    await app.whenReady();
    if (options.device === 'gpu' && command !== devices) await requireGpu(engine, watcher);
    return await command.run({ inputs, options, engine, watcher, warn });
  } catch (error) {
    if (error instanceof UsageError) error.message += ` Usage: panelwright ${name} ${command.usage}`;
    throw error;
  }
}

/** Waits until a pipe has taken the whole text, which exiting would cut short. */
function printLine(stream: NodeJS.WriteStream, text: string): Promise<unknown> {
  // A reader that has seen enough, such as `head`, closes the pipe.
  stream.on('error', () => undefined);
  return new Promise((resolve) => stream.write(text && `${text}\n`, resolve));
}

export async function runCommandLine(args: string[]): Promise<void> {
  app.dock?.hide();
  // Left alone, Electron quits when an export closes its hidden window.
  app.on('window-all-closed', () => undefined);
  // Ctrl+C asks Electron to quit; stopping the work first lets it remove its temporary file.
  const controller = new AbortController();
  app.on('before-quit', (event) => {
    event.preventDefault();
    controller.abort();
  });

  const { signal } = controller;
  const line = new ProgressLine();
  try {
    const output = await execute(args, { signal, progress: (report) => line.show(report) }, (text) =>
      line.warn(text),
    ).finally(() => line.clear());
    await printLine(process.stdout, output);
    app.exit(EXIT.done);
  } catch (error) {
    await printLine(process.stderr, `panelwright: ${signal.aborted ? 'stopped.' : describe(error)}`);
    app.exit(signal.aborted ? EXIT.interrupted : error instanceof UsageError ? EXIT.misused : EXIT.failed);
  }
}
