/** Reads the cast, places and props of another project. */
import { hashesIn, type Wardrobe } from '../../shared/document/project';
import { FileError } from '../files';
import { withProjectFile, type ProjectFile } from '../project/project-file';

/** Their pictures are copied into `borrower`, which drops those that the author does not take when it closes. */
export function borrowWardrobe(path: string, borrower: ProjectFile): Wardrobe {
  return withProjectFile(path, (lender) => {
    const { characters, locations, props } = lender.project;
    const wardrobe = { characters, locations, props };
    if (Object.values(wardrobe).every((rows) => Object.keys(rows).length === 0)) {
      throw new FileError(path, 'this project has no characters, places or props.');
    }
    for (const hash of hashesIn(wardrobe)) {
      const image = lender.image(hash);
      if (image) borrower.addImage(image);
    }
    return wardrobe;
  });
}
