/** What the edits to characters, places and props all do to the frames that show them. */
import { applyEdit, put, type Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import { framesInOrder, type Project } from '../document/project';
import { piecesOf, type Piece, type Staging } from '../document/staging';
import { arrange } from '../picture/arrange';
import { putPiece, removePiece } from './pieces';

/** Runs builders one after another, each on the project as the last one left it. */
export function inTurn(project: Project, builders: readonly ((project: Project) => Edit)[]): Edit {
  let current = project;
  return builders.flatMap((build) => {
    const edit = build(current);
    current = applyEdit(current, edit);
    return edit;
  });
}

/** Only the frames that come out different are in the edit. */
export function reviseFrames(project: Project, revise: (frame: Frame) => Partial<Frame>): Edit {
  return framesInOrder(project).flatMap((frame) => {
    const change = revise(frame);
    const revised = { ...frame, ...change };
    const isSame = Object.keys(change).length === 0 || JSON.stringify(revised) === JSON.stringify(frame);
    return isSame ? [] : put(project, 'frames', revised);
  });
}

/** Makes room for something that has changed its size, and frames it again. Pins and locks hold. */
export function rearrange(project: Project, shows: (staging: Staging) => boolean): Edit {
  return reviseFrames(project, ({ staging, locked }) =>
    staging && !locked && shows(staging) ? { staging: arrange(staging, project) } : {},
  );
}

export function hasPiece(staging: Staging | null, id: string): boolean {
  return staging !== null && piecesOf(staging).some((piece) => piece.id === id);
}

/** Takes a piece out and leaves no trace of it. Its heir, if it has one, takes over whatever it held. */
export function replacePiece(staging: Staging, id: string, heir?: Piece): Staging {
  const inherit = <One extends Piece>(piece: One): One =>
    heir && piece.target === id && piece.id !== heir.id ? { ...piece, target: heir.id } : piece;
  const { figures, props } = heir ? putPiece(staging, heir) : staging;
  const left = removePiece({ ...staging, figures: figures.map(inherit), props: props.map(inherit) }, id);
  return { ...left, removed: left.removed.filter((other) => other !== id && other !== heir?.id) };
}
