/** Other people's programs, which judge what is exported. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { test } from '@playwright/test';

const EPUBCHECK_JAR = '/usr/share/java/epubcheck.jar';

/** Skips the test, saying so, unless this command succeeds here. */
export function needs(program: string, ...args: string[]): void {
  test.skip(spawnSync(program, args).status !== 0, `${program} is not installed, or may not be used here`);
}

/** Skips the test, saying so, where the program is not installed. Throws if it rejects the file. */
export function read(program: string, ...args: string[]): string {
  test.skip(spawnSync(program, ['-version']).error !== undefined, `${program} is not installed`);
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 });
}

export function epubcheck(path: string): string {
  test.skip(!existsSync(EPUBCHECK_JAR), 'epubcheck is not installed');
  return read('java', '-XX:TieredStopAtLevel=1', '-jar', EPUBCHECK_JAR, '--failonwarnings', path);
}

export function pdfText(path: string): string {
  return read('pdftotext', '-raw', path, '-').replace(/\s+/g, ' ');
}

export function pngSize(png: Buffer): number[] {
  return [png.readUInt32BE(16), png.readUInt32BE(20)];
}
