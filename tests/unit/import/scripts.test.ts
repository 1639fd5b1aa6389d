import { describe, expect, test } from 'vitest';
import { screenplay } from '../../../src/main/formats/export/fountain';
import { balloonsFor } from '../../../src/shared/document/balloon';
import { applyEdit, put } from '../../../src/shared/document/edit';
import { emptyProject, framesInOrder } from '../../../src/shared/document/project';
import { storyEdit, type StoryFrame } from '../../../src/shared/document/story';
import { editionOf } from '../../../src/shared/pages/edition';
import { read } from '../reading/read';
import { docx, fdx, fdxParagraph, storyIn, textsIn, wordParagraph } from './support';

const SCRIPT = `Title:
    _**THE LAST**_
    **FERRY**
Author: Ana Ruiz
Draft date: 3 May

FADE IN:

## Act one
EXT. HARBOUR - NIGHT #7f3a-22b1#

= Nora is late.

NORA runs. A *rusty* SCREEN DOOR bangs.[[Get a real door.]]

/* EXT. CUT SCENE - DAY

IVO
Nobody hears this. */

NORA (CONT'D)
(whispering)
Wait for me.
(louder)
I have 2 \\* 3 tickets!

IVO (V.O.)
[[Record later.]]
She never
ran before.

NORA
Stop!

IVO ^
Go!

CUT TO:

.THE DECK

!BANG
The ramp drops.

> FADE OUT.
`;

const FRAMES: StoryFrame[] = [
  {
    heading: 'EXT. HARBOUR - NIGHT',
    text: 'NORA runs. A rusty SCREEN DOOR bangs.',
    notes: 'FADE IN:\nNora is late.\nGet a real door.',
  },
  { heading: '', text: 'NORA (whispering): Wait for me.\nNORA (louder): I have 2 * 3 tickets!' },
  { heading: '', text: 'IVO (V.O.): She never ran before.', notes: 'Record later.' },
  { heading: '', text: 'NORA: Stop!\nIVO: Go!', transition: 'CUT TO:' },
  { heading: 'THE DECK', text: 'BANG The ramp drops.', transition: 'FADE OUT.' },
];

function speechesIn(texts: string[]): string[] {
  const { characters, readings } = read(texts);
  return readings.flatMap(({ text, quotes }) =>
    quotes.map(({ start, end, speaker, offstage }) => {
      const name = characters.find(({ id }) => id === speaker)?.name.toUpperCase();
      return `${name}${offstage ? ' off' : ''}: ${text.slice(start, end)}`;
    }),
  );
}

describe('Fountain', () => {
  test('every kind of element', async () => {
    expect(await storyIn('a.fountain', SCRIPT)).toEqual({
      title: 'THE LAST FERRY',
      author: 'Ana Ruiz',
      frames: FRAMES,
    });
  });

  test('cues are the cast, and other capitals are nobody', () => {
    const texts = FRAMES.map(({ text }) => text);
    expect(read(texts).characters.map(({ name }) => name)).toEqual(['Nora', 'Ivo']);
    expect(speechesIn(texts)).toEqual([
      'NORA: Wait for me.',
      'NORA: I have 2 * 3 tickets!',
      'IVO off: She never ran before.',
      'NORA: Stop!',
      'IVO: Go!',
    ]);
  });

  test.each([
    'MAN IN BLACK',
    'COP #2',
    'DR. OKAFOR',
    '2ND GUARD',
    'MUM & DAD',
    '@McKay',
    'ÉLODIE',
    'MR. DAY',
    'R2D2',
  ])('%s can speak', async (cue) => {
    const texts = await textsIn('a.fountain', `ANA\nWho is it?\n\n${cue}\nit is "me", of course`);
    const name = cue.replace('@', '').toUpperCase();
    expect(speechesIn(texts)).toEqual(['ANA: Who is it?', `${name}: it is "me", of course`]);
  });

  test('the words that introduce someone make nobody else', () => {
    const texts = [
      'ROSA VANE, retired pilot, sits.',
      'A door opens and IVO, her old friend and neighbour, enters.',
    ];
    expect(read(texts).characters.map(({ name }) => name)).toEqual(['Rosa Vane', 'Ivo']);
  });

  test('only action', async () => {
    const texts = ['Mia runs.', 'BOOM', 'Note: she falls...', '...and gets up.'];
    expect(await textsIn('a.fountain', texts.join('\n\n'))).toEqual(texts);
  });

  test('a scene with only a heading is a frame, and a mark that is never closed is text', async () => {
    const { frames } = await storyIn('a.fountain', 'EXT. SEA - DAY\n\nint. cabin - day\n\nA /* b [[ c');
    expect(frames).toEqual([
      { heading: 'EXT. SEA - DAY', text: '' },
      { heading: 'int. cabin - day', text: 'A /* b [[ c' },
    ]);
  });

  test('what is exported reads back the same', async () => {
    const story = await storyIn('a.fountain', SCRIPT);
    const unread = applyEdit(emptyProject(), storyEdit(emptyProject(), story));
    const { characters, readings } = read(story.frames.map(({ text }) => text));
    const project = applyEdit(unread, [
      ...characters.map((character) => put(unread, 'characters', character)),
      ...framesInOrder(unread).map((frame, index) => {
        const reading = readings[index] ?? null;
        return put(unread, 'frames', {
          ...frame,
          reading,
          balloons: reading ? balloonsFor(reading, []) : [],
        });
      }),
    ]);
    expect(await storyIn('b.fountain', screenplay(editionOf(project)))).toEqual(story);
  });
});

describe('Final Draft', () => {
  test('opening action, an empty paragraph and styled runs', async () => {
    const script = fdx([
      fdxParagraph('Action', 'Fog & ', 'ra', 'in.'),
      '<Paragraph Type="Action"/>',
      fdxParagraph('Scene Heading', 'ext. harbour - night'),
      fdxParagraph('Character', 'Nora', ' (O.S.)', ' (CONT’D)'),
      fdxParagraph('Parenthetical', '(sadly)'),
      fdxParagraph('Dialogue', ''),
      fdxParagraph('Dialogue', 'It has', ' ', 'gone.'),
      fdxParagraph('Transition', 'Cut to:'),
    ]);
    expect((await storyIn('a.fdx', script)).frames).toEqual([
      { heading: '', text: 'Fog & rain.' },
      { heading: 'EXT. HARBOUR - NIGHT', text: 'NORA (O.S.) (sadly): It has gone.', transition: 'CUT TO:' },
    ]);
  });

  test('dual dialogue, a note and the title page', async () => {
    const both = ['Nora', 'Ivo'].map(
      (name) => fdxParagraph('Character', name) + fdxParagraph('Dialogue', 'Go!'),
    );
    const page = ['', 'Ferry', 'Written by', 'Ana Ruiz'].map((line) => fdxParagraph('General', line));
    const note = `<ScriptNote>${fdxParagraph('General', 'Louder.')}</ScriptNote>`;
    const script = fdx(
      [`<Paragraph>${note}<DualDialogue>${both.join('')}</DualDialogue></Paragraph>`],
      `<TitlePage><Content>${page.join('')}</Content></TitlePage>`,
    );
    expect(await storyIn('a.fdx', script)).toEqual({
      title: 'Ferry',
      author: 'Ana Ruiz',
      frames: [{ heading: '', text: 'NORA: Go!\nIVO: Go!', notes: 'Louder.' }],
    });
  });
});

describe('a screenplay in a file of free text', () => {
  const LINES = [
    'The Ferry',
    '1 EXT. HARBOUR - NIGHT 1',
    'Nora runs.',
    'NORA',
    '(sadly)',
    'Gone.',
    '(beat)',
    'Again.',
    'IVO',
    'NO!',
    'She sits.',
  ];
  const printed = `The Ferry\n\n1   EXT. HARBOUR - NIGHT    1\n\n  Nora runs.\n\n       NORA\n     (sadly)\n    Gone.\n     (beat)\n    Again.\n\f      2.\n\n       IVO\n    NO!\n\n  She sits.`;
  test.each<[string, string | Uint8Array]>([
    ['a.txt', printed],
    ['a.md', LINES.join('\n\n')],
    ['a.docx', docx(LINES.map((line) => wordParagraph(line)))],
  ])('%s', async (name, content) => {
    expect(await storyIn(name, content)).toMatchObject({
      title: 'The Ferry',
      frames: [
        { heading: 'EXT. HARBOUR - NIGHT', text: 'Nora runs.' },
        { text: 'NORA (sadly): Gone.\nNORA (beat): Again.' },
        { text: 'IVO: NO!' },
        { text: 'She sits.' },
      ],
    });
  });
});
