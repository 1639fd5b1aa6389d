export function capitalised(words: string): string {
  return words.replace(/^./u, (letter) => letter.toUpperCase());
}

/** "labCoat" as "Lab coat". */
export function sentenceCase(name: string): string {
  return capitalised(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).trim());
}

/** For nouns whose plural only adds an s. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
}

/** 75 as "1:15". */
export function clockTime(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** Sorts as 1, 2, 11. */
export const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;
