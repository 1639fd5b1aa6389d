/** The cut-out world's evaluation as Markdown, ready for the manual. */
import { SYSTEMS, type Evaluation, type Rate } from '../../../shared/evaluation';

export function markdownTable(heading: string[], rows: string[][]): string {
  const widths = heading.map((_, column) =>
    Math.max(...[heading, ...rows].map((row) => row[column]?.length ?? 0)),
  );
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

function rateCell({ count, total, rate, interval }: Rate): string {
  return `${rate.toFixed(2)} (${count}/${total}; ${interval.map((end) => end.toFixed(2)).join('–')})`;
}

export function markdownReport(evaluation: Evaluation): string {
  const { rows, pageErrors, faults, characterF1, frameAccuracy, skipped } = evaluation;
  const rates = markdownTable(
    ['Measure', 'Text', 'Target', 'Model', 'Rules off', 'Keywords'],
    rows.map((row) => [
      row.measure,
      row.text,
      row.target ?? '',
      ...SYSTEMS.map((system) => rateCell(row[system])),
    ]),
  );
  const errors = markdownTable(
    ['Errors on', 'Model', 'Keywords', 'Ratio', 'Target'],
    pageErrors.map(({ text, model, baseline, ratio }) => [
      text,
      String(model),
      String(baseline),
      ratio?.toFixed(2) ?? '',
      'at most 0.50',
    ]),
  );
  const kinds = Object.entries(faults).map(([kind, count]) => `${kind} ${count}`);
  return [
    rates,
    errors,
    `Over all labelled frames, character F1 is ${characterF1.toFixed(3)} and frame accuracy ${frameAccuracy.toFixed(3)}.`,
    ...(kinds.length > 0 ? [`The model’s faults: ${kinds.join(', ')}.`] : []),
    ...skipped,
  ].join('\n\n');
}
