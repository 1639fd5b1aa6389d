import { describe, expect, it } from 'vitest';
import { firstIn, mentionsIn, namesIn, read } from './read';

describe('who is cast', () => {
  it.each([
    ['Oluwaseun kicks the ball. Nguyen Van An catches it.', ['Oluwaseun', 'Nguyen Van An']],
    ['Will waves. Hope sits down. Rain falls. Suddenly Rose shouts.', ['Will', 'Hope', 'Rose']],
    [
      'Grandmother meets the old fisherman and a little girl.',
      ['Grandmother', 'Old fisherman', 'Little girl'],
    ],
    ['On Monday Zuri flew to Mombasa and bought a Coke at Shoprite. Splash! Wow!', ['Zuri']],
    ['INT. HALL - DAY\nMARCUS slams the SCREEN DOOR. BANG!', ['Marcus']],
    ['A crab steals the hat from Mia. A herd of cows passes.', ['Mia']],
    ['Mia meets a lion. "Hello," says the lion.', ['Mia', 'Lion']],
    ['A dog runs in the park.', ['Dog']],
    ['Mum called Ama. She called Kofi too.', ['Mum', 'Ama', 'Kofi']],
    ['A farmer had two sons. Their names were Jun and Wei.', ['Farmer', 'Jun', 'Wei']],
    ['Mia and the zebra dance.', ['Mia', 'Zebra']],
    ['Dad cooks porridge. Porridge gives him energy.', ['Dad']],
    ['I wave to the villagers.', ['Narrator', 'Villagers']],
    ['We see an empty street.', []],
    ['The whole village cheers.', ['Village']],
    ['The Tooth Fairy had a cold.', ['Tooth Fairy']],
    ['When his father came in, there was Mama.', ['Father', 'Mama']],
    ['Mr and Mrs Lee wave to Mia Lee.', ['Mr Lee', 'Mrs Lee', 'Mia Lee']],
    ['The first pig built a hut. The second pig laughed.', ['First pig', 'Second pig']],
    ['Papa Bear, Mama Bear and Baby Bear went out.', ['Papa Bear', 'Mama Bear', 'Baby Bear']],
    ["Mia's mother greets Theo's mother.", ['Mia', 'Mother', 'Theo', 'Theo’s mother']],
  ])('in %j', (text, names) => expect(namesIn(text)).toEqual(names));

  it.each([
    ['There was a girl called Ama. The girl smiled.', ['Ama']],
    ['Theo waves to his sister. The girl is sad.', ['Theo', 'Sister']],
    ['Anansi the spider sat down. The spider was hungry.', ['Anansi']],
    ['Mia calls her brother Theo. Her brother comes.', ['Mia', 'Theo']],
    ['Kofi hugs his mother. Mum laughs.', ['Kofi', 'Mum']],
    ['Tom Lee waves to his mother. Mrs Lee waves back.', ['Tom Lee', 'Mrs Lee']],
    ['Mr Tom Lee was a farmer. Tom worked hard. The farmer slept.', ['Mr Tom Lee']],
    ['Ama had a puppy. His name was Rex.', ['Ama', 'Rex']],
    ['Ama found a kitten. She named her Spark.', ['Ama', 'Spark']],
    ['Sensei Mori bows. Sensei smiles.', ['Sensei Mori']],
    ['My name is Thandi. I can swim.', ['Thandi']],
    ['Mia and Theo play. The children laugh. The two friends sit.', ['Mia', 'Theo']],
    ['The children woke early. Mia ran out, and Theo followed.', ['Mia', 'Theo']],
  ])('with one character for several names in %j', (text, names) => expect(namesIn(text)).toEqual(names));

  it('marks narrators, crowds and species that no puppet shows', () => {
    expect(firstIn('I run.')).toMatchObject({ id: 'narrator', narrator: true });
    expect(firstIn('The villagers cheer.')).toMatchObject({ crowd: true, pronoun: 'they' });
    expect(firstIn('Rabbit hops.')).toMatchObject({ puppet: { kind: 'hare' }, unknownKind: null });
    expect(firstIn('Lynx smiles.')).toMatchObject({ puppet: { kind: 'leopard' }, unknownKind: 'lynx' });
  });

  it('takes a species from a list, a parent or a compound, but not from a surname or a part in a play', () => {
    const kindsIn = (text: string): string[] => read(text).characters.map(({ puppet }) => puppet.kind);
    expect(kindsIn('Two ghosts, Wendel and Mortimer, drift by.')).toEqual(['ghost', 'ghost']);
    expect(kindsIn('Elephant waits. "Come," says her calf.')).toEqual(['elephant', 'elephant']);
    expect(kindsIn('"Help," says a seal pup.')).toEqual(['penguin']);
    expect(kindsIn('Mia waves to Mr Finch.')).toEqual(['human', 'human']);
    expect(kindsIn('Ava will be the dragon.')).toEqual(['human']);
  });

  it('keeps those who are plainly there at the end of a long story, and drops a mere owner', () => {
    const story = Array<string>(7).fill('Mia runs, and she sings.');
    expect(namesIn(...story, "Mia sees two pirates in Mum's car.")).toEqual(['Mia', 'Pirates']);
  });

  it('takes the pronoun from a kin word, a given name or what follows', () => {
    expect(firstIn('Uncle waves.').pronoun).toBe('he');
    expect(firstIn('Amina waves.').pronoun).toBe('she');
    expect(firstIn('Zephyrine waves.', 'She sits down.').pronoun).toBe('she');
  });

  it('dresses a puppet as the text says', () => {
    expect(
      firstIn('A tall old man in a red coat waits. He wears glasses and has a white beard.').puppet,
    ).toMatchObject({
      age: 'old',
      build: 'tall',
      outfit: 'coat',
      topColour: '#d9453d',
      glasses: true,
      beard: true,
    });
    expect(firstIn('Mia, a girl with curly hair, sits in her wheelchair.').puppet).toMatchObject({
      hair: 'curly',
      wheelchair: true,
    });
    expect(firstIn('The doctor waits.').puppet).toMatchObject({ outfit: 'labCoat', age: 'adult' });
    expect(read('Hare hugs his mother.').characters[1]?.puppet.kind).toBe('hare');
  });
});

describe('known characters', () => {
  const mia = { ...firstIn('Mia runs.'), id: 'kept' };

  it('keep their id and puppet as the story grows', () => {
    expect(read('Theo meets Mia.', [mia]).characters[1]).toEqual(mia);
  });

  it('change only what the text now says', () => {
    const [changed] = read('Mia wears a blue cape.', [mia]).characters;
    expect(changed?.puppet).toEqual({ ...mia.puppet, outfit: 'cape', topColour: '#3f7fd1' });
  });

  it('keep their id when they gain a name', () => {
    expect(read('A boy called Oskar waves.', [firstIn('A boy waves.')]).characters).toMatchObject([
      { id: 'boy', name: 'Oskar' },
    ]);
  });

  it('are dropped when unmentioned, unless edited; edited ones never change', () => {
    const edited = { ...mia, edited: true };
    expect(read('Rain falls.', [mia]).characters).toEqual([]);
    expect(read('Rain falls.', [edited]).characters).toEqual([edited]);
    expect(read('Mia is an old woman in a blue cape.', [edited]).characters).toEqual([edited]);
  });

  it('match by name or alias in any case, but not an ordinary word of the same spelling', () => {
    const rose = { ...mia, name: 'Rose', aliases: ['grumpy old sock', 'the captain'], edited: true };
    const story = read('rose picks a rose. Grumpy old sock sighs. The captain rose. ROSE waves.', [rose]);
    expect(mentionsIn(story)).toEqual(['rose=kept', 'Grumpy old sock=kept', 'captain=kept', 'ROSE=kept']);
    expect(mentionsIn(read('theo and mia run.', [mia]))).toEqual(['mia=kept']);
  });

  it('never include one of the author’s own props', () => {
    const { characters, readings } = read(
      'Mia polishes Excalibur and her magic robot.',
      [],
      ['Excalibur', 'magic robot'],
    );
    expect(characters.map(({ name }) => name)).toEqual(['Mia']);
    expect(readings[0]?.things.map(({ prop }) => prop)).toEqual(['Excalibur', 'magic robot']);
  });
});
