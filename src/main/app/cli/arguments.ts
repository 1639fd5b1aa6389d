import { parseArgs } from 'node:util';
import { DEVICE_PREFERENCES, type DevicePreference } from '../../../shared/devices';
import { isOneOf } from '../../../shared/vocabulary';
import {
  OPTIONS,
  UsageError,
  type CliCommand,
  type OptionInfo,
  type OptionName,
  type Options,
} from './command';
import { columns } from './terminal';

function optionsOf(command: CliCommand): [OptionName, OptionInfo][] {
  return [...command.options, 'help' as const].map((name) => [name, OPTIONS[name]]);
}

export function parseArguments(command: CliCommand, args: string[]): { inputs: string[]; options: Options } {
  const known = new Map<string, OptionInfo>(optionsOf(command));
  const config = [...known].map(([name, { short, value }]) => [
    name,
    { type: value ? 'string' : 'boolean', ...(short && { short }) },
  ]);
  // Node's strict mode explains these mistakes over several lines.
  const parsed = parseArgs({ args, options: Object.fromEntries(config), strict: false, tokens: true });
  for (const token of parsed.tokens) {
    if (token.kind !== 'option') continue;
    const option = known.get(token.name);
    if (!option) throw new UsageError(`there is no option ${token.rawName}.`);
    if (option.value && (!token.value || token.value.startsWith('--'))) {
      throw new UsageError(`${token.rawName} must be followed by ${option.value}.`);
    }
    if (!option.value && token.inlineValue) throw new UsageError(`${token.rawName} takes no value.`);
  }

  const inputs = parsed.positionals;
  const options = parsed.values as Options;
  if (!options.help && inputs.length < command.inputs.least) throw new UsageError('a file is missing.');
  if (inputs.length > command.inputs.most) {
    throw new UsageError(`"${inputs[command.inputs.most]}" is one file too many.`);
  }
  return { inputs, options };
}

export function deviceOf({ device }: Options): DevicePreference | undefined {
  if (device !== undefined && !isOneOf(DEVICE_PREFERENCES, device)) {
    throw new UsageError(`--device must be auto, cpu or gpu, not "${device}".`);
  }
  return device;
}

export function seedOf({ seed = '1' }: Options): number {
  if (!/^-?\d{1,15}$/.test(seed)) throw new UsageError(`--seed must be a whole number, not "${seed}".`);
  return Number(seed);
}

export function commandHelp(name: string, command: CliCommand): string {
  const options = optionsOf(command).map(([long, { short, value, help }]) => [
    [short ? `-${short},` : '   ', `--${long}`, value ?? ''].join(' ').trimEnd(),
    help,
  ]);
  const usage = `Usage: panelwright ${name} ${command.usage} [options]`;
  return [usage, '', `${command.summary}.`, '', ...columns(options)].join('\n');
}

export function generalHelp(commands: Record<string, CliCommand>, notes: string[]): string {
  const rows = Object.entries(commands).map(([name, { usage, summary }]) => [
    `panelwright ${name} ${usage}`,
    summary,
  ]);
  return [
    'Panelwright draws a story as a storyboard.',
    '',
    ...columns([
      ['panelwright [FILE…]', 'Open the editor'],
      ...rows,
      ['panelwright COMMAND --help', 'List a command’s options'],
    ]),
    '',
    ...notes,
  ].join('\n');
}
