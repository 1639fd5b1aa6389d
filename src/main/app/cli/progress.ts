import type { Progress } from '../../../shared/ipc/jobs';
import type { TeachNews } from '../../../shared/teaching/teaching';
import { clockTime } from '../../../shared/words';
import { printable } from './terminal';

const CLEAR_LINE = '\r\x1b[K';
const LOG_EVERY_MILLISECONDS = 2000;

function teachingLine(label: string, { step, secondsLeft }: TeachNews): string {
  const left = `${clockTime(secondsLeft)} left`;
  return [label, ...(step ? [`loss ${step.loss.toPrecision(3)}`] : []), left].join(', ');
}

/** Progress on standard error: one line that rewrites itself on a terminal, and now and then a line in a log. */
export class ProgressLine {
  #lastLogged = Date.now();

  show({ label, done, total, teaching }: Progress): void {
    const share = total > 0 ? `${label} ${Math.floor((100 * done) / total)}%` : label;
    const line = teaching ? teachingLine(label, teaching) : share;
    if (teaching?.notice) {
      this.clear();
      process.stderr.write(`${printable(teaching.notice)}\n`);
    } else if (process.stderr.isTTY) {
      process.stderr.write(CLEAR_LINE + line);
    } else if (Date.now() - this.#lastLogged > LOG_EVERY_MILLISECONDS) {
      this.#lastLogged = Date.now();
      process.stderr.write(`${line}\n`);
    }
  }

  warn(text: string): void {
    this.clear();
    process.stderr.write(`panelwright: ${printable(text)}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}
