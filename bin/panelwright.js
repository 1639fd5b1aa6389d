#!/usr/bin/env node
import { extname } from 'node:path';
import { cli, start } from '../scripts/launcher/application.js';
import { exitWith } from '../scripts/launcher/run.js';

const args = process.argv.slice(2);
const opensWindow = args.every((arg) => extname(arg) !== '');
await exitWith(() => (opensWindow ? start : cli)(args, process.cwd()));
