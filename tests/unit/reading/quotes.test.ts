import { describe, expect, it } from 'vitest';
import { read } from './read';

const speakersIn = (text: string): (string | null)[] | undefined =>
  read(['Mia meets Theo.', text]).readings[1]?.quotes.map(({ speaker }) => speaker);

describe('quotations', () => {
  it.each([
    ['"Look," said Theo to Mia.', ['theo']],
    ['Theo turned to Mia and said, "Look."', ['theo']],
    ['"Look," he said, "a whale!"', ['theo', 'theo']],
    ['"Look!" Theo shouted. "A whale!"', ['theo', 'theo']],
    ['Theo points at the sea. "A whale!"', ['theo']],
    ['"A whale!" Theo points at the sea.', ['theo']],
    ['"Look, Mia!" Mia turns round.', ['theo']],
    ['"Look," says Theo.\n"Where?"\n"There!"\n"Oh!"', ['theo', 'mia', 'theo', 'mia']],
    ['— Look, said Theo.\n— Where?', ['theo', 'mia']],
    ['"Any figs?" Mia asks the seller. "Yes," she says.', ['mia', 'seller']],
    ['"Who is there?" said a voice.', [null]],
    ['"Who is there?" said a voice. A robot stepped out.', ['robot']],
    ['The sign said "Keep out". Mia had a "special" key.', []],
  ])('in %j', (text, speakers) => expect(speakersIn(text)).toEqual(speakers));

  it('have the manner of their tag', () => {
    const text =
      '"Hi," said Mia.\n"Hush," Theo whispered.\n"No!" yelled Mia.\n"Oh dear," thought Theo.\n"HELP!"';
    expect(read(text).readings[0]?.quotes.map(({ manner }) => manner)).toEqual([
      'speech',
      'whisper',
      'shout',
      'thought',
      'shout',
    ]);
  });

  it('include the lines of a script', () => {
    const text = 'A young woman hides.\nYOUNG WOMAN (whispering): Go away.\nCOP #2 (V.O.): Open up!';
    const { characters, readings } = read(text);
    expect(characters.map(({ name }) => name)).toEqual(['Young Woman', 'Cop #2']);
    expect(
      readings[0]?.quotes.map(({ start, end, ...rest }) => ({ words: text.slice(start, end), ...rest })),
    ).toEqual([
      { words: 'Go away.', speaker: 'young-woman', manner: 'whisper', offstage: false },
      { words: 'Open up!', speaker: 'cop-2', manner: 'speech', offstage: true },
    ]);
  });
});
