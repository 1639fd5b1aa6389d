import { applyEdit, put } from '../../../shared/document/edit';
import { emptyProject, type Project, type Settings } from '../../../shared/document/project';
import { storyEdit, type Story } from '../../../shared/document/story';

/** Its frames are numbered, since random ids would make two runs differ. */
export function newProject(settings: Settings, story: Story): Project {
  const blank = applyEdit(emptyProject(), [put(emptyProject(), 'settings', settings)]);
  return applyEdit(
    blank,
    storyEdit(blank, story, (index) => `frame-${index + 1}`),
  );
}
