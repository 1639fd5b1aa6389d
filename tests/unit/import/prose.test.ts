import { describe, expect, test } from 'vitest';
import { readManuscript } from '../../../src/main/formats/readers';
import { cutManuscript } from '../../../src/shared/story/manuscript';
import { read } from '../reading/read';
import { docx, run, storyIn, textsIn, wordParagraph } from './support';

const FRAMES = ['Zoë ran to the café.', '“It’s shut!” said Zoë.'];
const STORY = `${FRAMES.join('\n\n')}\n`;
const utf16 = (): Buffer => Buffer.from(`\ufeff${STORY}`, 'utf16le');

describe.each(['a.txt', 'a.md', 'a.fountain'])('the ways that %s is saved', (name) => {
  test.each<[string, string | Uint8Array]>([
    ['CRLF', STORY.replaceAll('\n', '\r\n')],
    ['CR', STORY.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${STORY}`],
    ['UTF-16', utf16()],
    ['big-endian UTF-16', utf16().swap16()],
    [
      'Windows-1252',
      Buffer.from('Zo\xeb ran to the caf\xe9.\n\n\x93It\x92s shut!\x94 said Zo\xeb.', 'latin1'),
    ],
    ['no-break spaces', STORY.replaceAll(' ', '\u00a0')],
    ['decomposed accents', STORY.normalize('NFD')],
    ['spaces on its empty lines', `\n \n${STORY.replaceAll('\n', ' \n')}`],
  ])('%s', async (_, content) => expect(await textsIn(name, content)).toEqual(FRAMES));
});

describe('plain text', () => {
  test.each(['“Run!”', '"Run!"', "'Run!'", '‘Run!’', '«Run!»', '« Run! »'])('%s is speech', async (words) => {
    const { text = '', quotes = [] } = read(await textsIn('a.txt', `${words} said Mia.`)).readings[0] ?? {};
    expect(quotes.map(({ start, end, speaker }) => [text.slice(start, end), speaker])).toEqual([
      ['Run!', 'mia'],
    ]);
  });

  const WRAPPED = [
    'Mia took her kite to the beach, where the\nwind was strong and the tide was far out.\nTheo came too.',
    'They ran along the sand until the kite rose\nover the cliff.',
  ];
  test.each(['\n\n', '\n', '\n    '])('hard-wrapped paragraphs parted by %j', async (between) => {
    const whole = WRAPPED.map((paragraph) => paragraph.replaceAll('\n', ' '));
    expect(await textsIn('a.txt', WRAPPED.join(between))).toEqual(whole);
  });

  test.each([
    ['The Shut Café\n\n', ''],
    ['The Shut Café\n', ''],
    ['The Shut Café\n=============\n\nby Ana Ruiz\n\n', 'Ana Ruiz'],
    ['Title: The Shut Café\nAuthor: Ana Ruiz\n\n', 'Ana Ruiz'],
  ])('%j is a title', async (top, author) => {
    const frames = FRAMES.map((text) => ({ heading: '', text }));
    expect(await storyIn('a.txt', top + STORY)).toEqual({ title: 'The Shut Café', author, frames });
  });

  test.each(['Mia ran.', '"Run!"', 'Crash!', 'MIA: Run', 'Where was Mia?'])(
    '%s is no title',
    async (line) => {
      const story = await storyIn('my_first-story.txt', `${line}\n\n${STORY}`);
      expect([story.title, story.frames[0]?.text]).toEqual(['My first story', line]);
    },
  );

  test('lines without full stops are all frames', async () => {
    expect(await textsIn('a.txt', 'Mia runs\nTheo jumps')).toEqual(['Mia runs', 'Theo jumps']);
  });

  test.each(['#. ', '#) ', '(#) ', '#.\t', 'Panel #: ', '- ', '* ', '• '])(
    'lines marked %j',
    async (marker) => {
      const lines = FRAMES.map((text, index) => marker.replace('#', String(index + 1)) + text);
      for (const between of ['\n', '\n\n'])
        expect(await textsIn('a.txt', lines.join(between))).toEqual(FRAMES);
    },
  );

  test('a number that is part of a sentence stays', async () => {
    expect(await textsIn('a.txt', '3. That was how many were left.\n\nMia ran.')).toHaveLength(2);
    expect(await textsIn('a.txt', '1999. It snowed.\n\n2000. It rained.')).toContain('2000. It rained.');
  });

  test('chapters are headings, and a row of stars is nothing', async () => {
    const { frames } = await storyIn(
      'a.txt',
      'Chapter 1\n\nMia ran.\n\n* * *\n\nCHAPTER TWO: Home\nMia slept.',
    );
    expect(frames).toEqual([
      { heading: 'Chapter 1', text: 'Mia ran.' },
      { heading: 'CHAPTER TWO: Home', text: 'Mia slept.' },
    ]);
  });

  test('a long paragraph is cut, unless each is to be one frame', async () => {
    const paragraph = 'Mia ran down the long road to the sea. '.repeat(8).trim();
    const manuscript = await readManuscript('a.txt', Buffer.from(paragraph));
    expect(cutManuscript(manuscript, 'sentences').frames).toHaveLength(2);
    expect(cutManuscript(manuscript, 'paragraphs').frames).toEqual([{ heading: '', text: paragraph }]);
  });
});

describe('Markdown', () => {
  test('markup goes and the words stay', async () => {
    const source = [
      '# The *Kite*',
      '<!-- a draft -->',
      '## At the beach',
      'Mia **ran** to [the sea](https://example.com) &amp; back.![a kite](kite.png)',
      '---',
      '> "Stop," said Theo.',
      '1. One fell.\n2. Two\n   fell.',
      '    She typed <script>alert(1)</script>.',
    ];
    expect(await storyIn('a.md', source.join('\n\n'))).toMatchObject({
      title: 'The Kite',
      frames: [
        { heading: 'At the beach', text: 'Mia ran to the sea & back.' },
        { text: '"Stop," said Theo.' },
        { text: 'One fell.' },
        { text: 'Two fell.' },
        { text: 'She typed <script>alert(1)</script>.' },
      ],
    });
  });

  test('front matter gives the title and author', async () => {
    const story = await storyIn('a.md', '---\ntitle: "Kite"\nauthor: Ana\n---\n# Kite\n\nMia ran.');
    expect(story).toEqual({ title: 'Kite', author: 'Ana', frames: [{ heading: '', text: 'Mia ran.' }] });
  });
});

describe('Word', () => {
  test('styles in any language give the title and headings', async () => {
    const body = [
      wordParagraph('Kite', 'Titel'),
      wordParagraph('Beach', 'berschrift2'),
      '<w:p/>',
      wordParagraph('Mia ran.'),
    ];
    const story = await storyIn('a.docx', docx(body, { Titel: 'Title', berschrift2: 'heading 2' }));
    expect(story).toMatchObject({ title: 'Kite', frames: [{ heading: 'Beach', text: 'Mia ran.' }] });
  });

  test('runs are joined, tracked changes accepted and tables read', async () => {
    const body = [
      `<w:p>${run('Mi')}${run('a ')}<w:del><w:r><w:delText>sat</w:delText></w:r></w:del><w:ins>${run('ran.')}</w:ins></w:p>`,
      `<w:p><w:hyperlink>${run('Theo')}</w:hyperlink><w:r><w:tab/></w:r>${run('hid.')}<w:r><w:rPr><w:vanish/></w:rPr><w:t>?</w:t></w:r></w:p>`,
      `<w:tbl><w:tr><w:tc>${wordParagraph('It rained.')}</w:tc></w:tr></w:tbl>`,
    ];
    expect(await textsIn('a.docx', docx(body))).toEqual(['Mia ran.', 'Theo hid.', 'It rained.']);
  });
});
