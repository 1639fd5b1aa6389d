import { createContext } from 'svelte';
import {
  takeInArt,
  type ArtFile,
  type Artwork,
  type Intake,
  type Recipient,
  type Role,
} from '../../shared/cast/intake';
import { suggestLocations } from '../../shared/cast/locations';
import { findCharacter, findNamed, isSameName } from '../../shared/cast/names';
import type { Character } from '../../shared/document/character';
import type { Location } from '../../shared/document/project';
import { artEdit } from '../../shared/edits/own-art';
import { counted } from '../../shared/words';
import type { Editor } from '../state/editor.svelte';
import { messageOf } from '../state/notices.svelte';

const MOST_FAILURES_SHOWN = 3;

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

/** A folder's places and props go to lists that are not in view, so the news counts them. */
function newsOf(added: Artwork[]): string {
  const pictures = counted(added.length, 'picture');
  const subjects = [...Map.groupBy(added, ({ role }) => role)].map(([role, artworks]) =>
    counted(new Set(artworks.map(({ name }) => name)).size, role),
  );
  return subjects.length > 1
    ? `Added ${pictures}, of ${new Intl.ListFormat('en-GB').format(subjects)}.`
    : `Added ${pictures}.`;
}

/** What the Cast tab lists and shows. Where the chosen one has gone, it shows the first of its list. */
export class Cast {
  role = $state<Role>('character');
  /** Of the pictures that are being taken in. */
  progress = $state.raw<{ done: number; total: number; stop(): void } | null>(null);
  readonly #editor: Editor;
  #locationId = $state('');
  #propName = $state('');

  readonly characters = $derived.by(() => this.#editor.store.cast.toSorted(byName));
  readonly locations = $derived.by(() => Object.values(this.#editor.store.locations).sort(byName));
  readonly suggestions = $derived.by(() => suggestLocations(this.#editor.store.project));
  readonly ownProps = $derived.by(() =>
    Object.values(this.#editor.store.props)
      .sort(byName)
      .map(({ name }) => name),
  );
  /** The catalogue's props that frames show. */
  readonly storyProps = $derived.by(() => {
    const { frames, props } = this.#editor.store;
    const names = frames.flatMap(({ staging }) => staging?.props.map(({ name }) => name) ?? []);
    return names.sort().filter((name, index) => name !== names[index - 1] && !findNamed(props, name));
  });

  readonly character: Character | undefined = $derived.by(() => {
    const { store, selection } = this.#editor;
    return store.characters[selection.characterId ?? ''] ?? this.characters[0];
  });
  readonly location: Location | undefined = $derived.by(
    () => this.#editor.store.locations[this.#locationId] ?? this.locations[0],
  );
  readonly propName: string | undefined = $derived.by(() => {
    const names = [...this.ownProps, ...this.storyProps];
    return names.find((name) => isSameName(name, this.#propName)) ?? names[0];
  });

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  show({ role, name }: Required<Recipient>): void {
    const { store, selection } = this.#editor;
    this.role = role;
    if (role === 'character') selection.characterId = findCharacter(store.characters, name)?.id ?? null;
    else if (role === 'place') this.#locationId = findNamed(store.locations, name)?.id ?? '';
    else this.#propName = name;
  }

  /** However many pictures there are, they make one undo step. */
  async takeIn(given: Promise<ArtFile[]>, recipient?: Recipient): Promise<void> {
    const { store, shell, notices } = this.#editor;
    const stopper = new AbortController();
    const { signal } = stopper;
    const intake: Intake = {
      open: (request) => shell.run('openArt', request, { signal }),
      store: (art) => shell.call('addImage', art),
      progress: (done, total) => (this.progress = { done, total, stop: () => stopper.abort() }),
      signal,
    };
    try {
      const files = await given;
      if (files.length === 0) return;
      const { artworks, failures } = await takeInArt(files, intake, recipient);
      store.apply(artEdit(store.project, artworks));
      if (artworks[0]) this.show(artworks[0]);
      this.#report(artworks, failures);
    } catch (error) {
      if (!signal.aborted) notices.fail(`Nothing was added: ${messageOf(error)}`);
    } finally {
      this.progress = null;
    }
  }

  #report(added: Artwork[], failures: string[]): void {
    const { notices } = this.#editor;
    if (added.length > 0) notices.tell(newsOf(added));
    else if (failures.length === 0) notices.fail('None of those files is a picture.');
    for (const failure of failures.slice(0, MOST_FAILURES_SHOWN)) notices.fail(failure);
    const others = failures.slice(MOST_FAILURES_SHOWN).map((failure) => failure.split(': ')[0]);
    if (others.length > 0) notices.fail(`Also left out: ${others.join(', ')}.`);
  }
}

export const [useCast, provideCast] = createContext<Cast>();
