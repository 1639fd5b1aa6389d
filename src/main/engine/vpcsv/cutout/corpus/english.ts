/** The spelling rules that turn a filled template into correct English. */

export type Tense = 'present' | 'past';

const BE: Record<Tense, Record<string, string>> = {
  present: { '': 'is', they: 'are', I: 'am' },
  past: { '': 'was', they: 'were', I: 'was' },
};

function withS(word: string): string {
  if (word === 'have') return 'has';
  if (/(s|x|z|ch|sh|ato|go|do)$/.test(word)) return `${word}es`;
  return `${word.replace(/([^aeiou])y$/, '$1ie')}s`;
}

/** "hop" and "travel" double their last letter before an ending; "look" and "open" do not. */
function stem(verb: string): string {
  const doubles = /^((s?qu|[^aeiou]*)[aeiou][^aeiouwxy]|.*[^aeiou][aeiou]l|begin|forget|admit|unwrap)$/.test(
    verb,
  );
  return doubles ? verb + verb.slice(-1) : verb;
}

function withIng(verb: string): string {
  const bare = stem(verb).replace(/ie$/, 'y');
  return `${bare.replace(/(?<=..)(?<![eoy])e$/, '')}ing`;
}

function withEd(verb: string): string {
  const bare = stem(verb).replace(/([^aeiou])y$/, '$1i');
  return `${bare.replace(/e$/, '')}ed`;
}

/** Spells out each `word~form`. A form that names a subject, or nothing, follows `tense`. */
export function inflect(text: string, tense: Tense, irregularPasts: Map<string, string>): string {
  return text.replace(/([A-Za-z]+)~([A-Za-z]*)/g, (_, word: string, form: string) => {
    if (form === 'base') return word;
    if (form === 'ing') return withIng(word);
    if (word === 'be') return BE[tense][form] ?? (form === 's' ? 'is' : 'was');
    if (form === 's') return withS(word);
    if (form === 'ed' || tense === 'past') return irregularPasts.get(word) ?? withEd(word);
    return form ? word : withS(word);
  });
}

/** Closes the gaps that empty choices leave, mends "a" before a vowel and capitalises any letter after "^". */
export function mend(line: string): string {
  return line
    .trim()
    .replace(/ +/g, ' ')
    .replace(/ (?=[,.!?;)])/g, '')
    .replace(/\ba (?=[aeiou]|hour)(?!uni|use)/g, 'an ')
    .replace(/\^+(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** A quotation that ends in "!" or "?" may run on into its tag, so no sentence is taken to start after it. */
export function capitalise(line: string): string {
  return line.replace(/(?:^|[.!?] |\." )"?[a-z]/g, (start) => start.toUpperCase());
}
