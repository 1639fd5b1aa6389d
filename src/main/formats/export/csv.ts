/** A shot list for a spreadsheet, one row a frame. */
import { stringify } from 'csv-stringify/sync';
import { editionOf, type Edition } from '../../../shared/pages/edition';
import { asOneLine, scriptOf, shotLabel, type ScriptLine } from '../../../shared/pages/shots';
import { settingOf } from '../../../shared/picture/layout';
import { save, type ExportJob } from './job';

export function shotList({ frames, wardrobe }: Edition): string {
  let [scene, heading, start] = [0, '', 0];
  const rows = frames.map((frame, index) => {
    if (frame.heading || index === 0) [scene, heading] = [scene + 1, frame.heading];
    const staging = frame.picture ? null : frame.staging;
    const script = scriptOf(frame, wardrobe);
    const linesOf = (kind: ScriptLine['kind']): string =>
      script
        .filter((line) => line.kind === kind)
        .map(asOneLine)
        .join('\n');
    const row = {
      Frame: index + 1,
      Scene: scene,
      Heading: heading,
      Shot: shotLabel(frame),
      Place:
        staging && (wardrobe.locations[staging.location ?? '']?.name ?? settingOf(staging, wardrobe).label),
      Time: staging?.time,
      Characters: staging?.figures.flatMap(({ id }) => wardrobe.characters[id]?.name ?? []).join(', '),
      Props: staging?.props.map(({ name }) => name).join(', '),
      Action: linesOf('action'),
      Dialogue: linesOf('dialogue'),
      Start: Math.round(start * 1000) / 1000,
      Seconds: frame.seconds,
      Transition: frame.transition,
      Notes: frame.notes,
    };
    start += frame.seconds;
    return row;
  });
  // Without the byte-order mark, Excel misreads every accent.
  return stringify(rows, {
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  });
}

export function writeCsv(job: ExportJob): Promise<void> {
  return save(job, shotList(editionOf(job.contents.project)));
}
