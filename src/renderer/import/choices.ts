/** The ways that a manuscript can be imported, and the one that the dialog opens with. */
import type { Project } from '../../shared/document/project';
import { cutManuscript, type Cutting, type Manuscript } from '../../shared/story/manuscript';
import { revisionOf, type Revision } from '../../shared/story/revise';

export const PURPOSES = ['add', 'revise'] as const;
export type Purpose = (typeof PURPOSES)[number];

export function revisionsOf(project: Project, manuscript: Manuscript): Record<Cutting, Revision> {
  const cutAt = (cutting: Cutting): Revision => revisionOf(project, cutManuscript(manuscript, cutting));
  return { sentences: cutAt('sentences'), paragraphs: cutAt('paragraphs') };
}

export function countOf({ lines }: Revision, ...fates: Revision['lines'][number]['fate'][]): number {
  return lines.filter(({ fate }) => fates.includes(fate)).length;
}

/** A file that holds half of the board is a new draft of it, and is cut as the last one was. */
export function likeliestChoice(revisions: Record<Cutting, Revision>): {
  purpose: Purpose;
  cutting: Cutting;
} {
  const unchanged = (cutting: Cutting): number => countOf(revisions[cutting], 'kept', 'moved');
  const cutting = unchanged('paragraphs') > unchanged('sentences') ? 'paragraphs' : 'sentences';
  const found = unchanged(cutting) + countOf(revisions[cutting], 'reworded');
  return { purpose: found > 0 && found >= revisions[cutting].removed.length ? 'revise' : 'add', cutting };
}
