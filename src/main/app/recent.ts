import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { z } from 'zod';
import type { RecentProject } from '../../shared/ipc/calls';

const MOST = 10;

/** The files or folders last opened, newest first. Losing this list costs nothing, so its failures are not reported. */
export class RecentPaths {
  #paths: string[];

  constructor(
    private readonly file: string,
    private readonly onChange: () => void,
  ) {
    try {
      this.#paths = z.array(z.string()).parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch {
      this.#paths = [];
    }
  }

  /** Leaves out, without forgetting, those on a drive that is unplugged. */
  list(): RecentProject[] {
    return this.#paths.filter(existsSync).map((path) => ({ name: parse(path).name, path }));
  }

  includes(path: string): boolean {
    return this.#paths.includes(path);
  }

  add(path: string): Promise<void> {
    return this.#set([path, ...this.#paths.filter((other) => other !== path)].slice(0, MOST));
  }

  clear(): Promise<void> {
    return this.#set([]);
  }

  async #set(paths: string[]): Promise<void> {
    this.#paths = paths;
    this.onChange();
    await writeFile(this.file, JSON.stringify(paths)).catch(() => undefined);
  }
}
