/** Stories as people type them: loosely spelt, with one person under several words. */
import { describe, expect, it } from 'vitest';
import { firstIn, mentionsIn, namesIn, read } from './read';

const speakersIn = (...texts: string[]): (string | null)[] | undefined =>
  read(texts)
    .readings.at(-1)
    ?.quotes.map(({ speaker }) => speaker);

describe('the cast', () => {
  it.each([
    [['Mr Chen waved.', 'Mr Chens dog barked.'], ['Mr Chen']],
    [['Jakes mum waved.'], ['Jake', 'Mum']],
    [['me and my freind jake ran. Evrybody laughed.'], ['Narrator', 'Jake']],
    [['Mia hates Mondays. Mondays are long.'], ['Mia']],
    [['Mia waits. Headlights sweep the room.'], ['Mia']],
    [['Mia waits. SUPER: Ten Years Later.'], ['Mia']],
    [['This is the home of THE BOY BAND. Dan waits.'], ['Dan']],
    [['MIA: Your father would be proud.'], ['Mia']],
    [['A NERVOUS CLERK counts coins.', 'NERVOUS CLERK: Next!'], ['Nervous Clerk']],
    [['MIA: They are all here. Scorpio, Sparrow, Viper.'], ['Mia']],
    [['WALTER (60s), a tired cook with a beard, wipes the counter.'], ['Walter']],
    [['DANNY, 30s, a baker, yawns.'], ['Danny']],
    [['RUTH (40s, a nurse) waits.'], ['Ruth']],
    [['IVO (late 20s, tall), a waiter, waits.'], ['Ivo']],
    [['RUTH (40s, with her husband) waits.'], ['Ruth', 'Husband']],
    [['Hye-jin asks a question.'], ['Hye-jin']],
    [
      ['Inés lived with a tall old man.', '"Grandfather, look!" cried Inés.'],
      ['Inés', 'Grandfather'],
    ],
    [['The hunters set out.', 'The men were tired.'], ['Hunters']],
    [
      ['The villagers met.', 'The women sang.'],
      ['Villagers', 'Women'],
    ],
    [
      ['Juma and Baraka stood up.', 'The men left.'],
      ['Juma', 'Baraka'],
    ],
    [
      ['Rahim is my brother.', '"Look at Rahim!" shouts my little brother.'],
      ['Rahim', 'Narrator', 'Little brother'],
    ],
  ])('of %j', (texts, names) => expect(namesIn(...texts)).toEqual(names));

  it('has one father for "a man and his wife" and "Nandi\'s father"', () => {
    const texts = ['A man and his wife had a daughter called Nandi.', "Nandi's father went out."];
    expect(namesIn(...texts)).toHaveLength(3);
  });

  it.each([
    ['Her son DANNY, 30, enters.', 'adult'],
    ['MARGARET (70s) washes dishes.', 'old'],
    ['WALTER (60s) waits.', 'old'],
    ['INT. HALL. ZOE, 8, runs in.', 'child'],
  ])('has the age in %j', (text, age) => expect(firstIn(text).puppet.age).toBe(age));

  it('dresses someone from the bracket that brings them on, and leaves the verb to them', () => {
    const { characters, readings } = read('MAYA (20s, thin, yellow raincoat) runs with a suitcase.');
    const { puppet } = firstIn('Maya is a thin woman in a yellow raincoat.');
    expect(characters[0]?.puppet).toMatchObject({
      build: 'thin',
      outfit: 'coat',
      topColour: puppet.topColour,
    });
    expect(readings[0]?.things.map(({ noun }) => noun)).toEqual(['suitcase']);
  });

  it('makes a monkey of the Monkey King', () => {
    expect(firstIn('The Monkey King laughed.').puppet.kind).toBe('monkey');
  });

  it('takes in an animal that wears clothes', () => {
    expect(namesIn('Hugh walked on.', 'A fox in a coat ran by.')).toContain('Fox');
  });
});

describe('pronouns', () => {
  it.each([
    [
      ['Mum and Dad wave.', 'Mia and Theo run.', 'They take Rex with them.'],
      ['They=mia+theo', 'Rex=rex', 'them=mia+theo'],
    ],
    [
      ['Mia and Theo run.', 'Mum and Dad go with them.'],
      ['Mum=mum', 'Dad=dad', 'them=mia+theo'],
    ],
    [
      ['Amara builds a robot.', '"Hold on," said the robot. It carried her high into the sky.'],
      ['robot=robot', 'It=robot', 'her=amara'],
    ],
    [
      ['Mia sits.', 'Theo feeds the hens. They follow him.'],
      ['Theo=theo', 'him=theo'],
    ],
    [["Theo lived on a rich man's land.", 'He sang.'], ['He=theo']],
  ])('in %j', (texts, mentions) => expect(mentionsIn(read(texts))).toEqual(mentions));
});

describe('speakers', () => {
  it.each([
    [
      ['Nadia met Omar.', '"Did you bring it?" she asked. "Of course I did."'],
      ['nadia', 'omar'],
    ],
    [
      ['Nadia met Omar.', '"Are you lost?" she asked. "I can help you."'],
      ['nadia', 'nadia'],
    ],
    [['Mia meets Sara.', '"Come here, Mia," she said.'], ['sara']],
    [
      ['Clara runs. Clara hides. Clara waits.', 'The teacher gives Bodhi a hoop. "Jump," she says.'],
      ['teacher'],
    ],
    [['When Theo comes back, Mia runs up. "Can I come again?"'], ['mia']],
    [['Zain sulks.', 'A shark pops up. "Ahoy!"'], ['shark']],
  ])('in %j', (texts, speakers) => expect(speakersIn(...texts)).toEqual(speakers));
});
