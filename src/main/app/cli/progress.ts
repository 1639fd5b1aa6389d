import type { Progress } from '../../../shared/ipc/jobs';

const CLEAR_LINE = '\r\x1b[K';
const LOG_EVERY_MILLISECONDS = 2000;

/** Progress on standard error: one line that rewrites itself on a terminal, and now and then a line in a log. */
export class ProgressLine {
  #lastLogged = Date.now();

  show({ label, done, total }: Progress): void {
    const line = total > 0 ? `${label} ${Math.floor((100 * done) / total)}%` : label;
    if (process.stderr.isTTY) {
      process.stderr.write(CLEAR_LINE + line);
    } else if (Date.now() - this.#lastLogged > LOG_EVERY_MILLISECONDS) {
      this.#lastLogged = Date.now();
      process.stderr.write(`${line}\n`);
    }
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}
