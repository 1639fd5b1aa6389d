/** How a quotation is spoken. */
import type { Quote } from '../../../../shared/document/reading';
import { SPEECH_VERBS } from '../words/verbs';
import { verbOf } from './lexicon';

const OFFSTAGE =
  /\b(?:v\.?o|o\.?s|o\.?c|off|offstage|off-?screen|voice-?over|filtered|on (?:the )?(?:phone|radio))\b/i;
const SOFTLY = /\b(?:softly|quietly|sotto|under (?:his|her|my) breath)\b/;
const CAPITALS = /^(?=.*\p{Lu}{3})[^\p{Ll}]*!$/u;

export const isOffstage = (parenthetical: string): boolean => OFFSTAGE.test(parenthetical);

/** `tagWords` are those around the verb of saying, or in a script's brackets. */
export function mannerOf(words: string, tagWords: string[]): Quote['manner'] {
  const tag = tagWords.join(' ');
  const manners = tagWords.flatMap((word) => SPEECH_VERBS.get(verbOf(word) ?? '') ?? []);
  if (manners.includes('shout')) return 'shout';
  if (manners.includes('whisper') || SOFTLY.test(tag)) return 'whisper';
  // "said Mia, thinking hard" and "she wondered aloud" are heard.
  if (manners.length > 0 && !manners.includes('speech') && !/\b(?:aloud|out loud)\b/.test(tag))
    return 'thought';
  const isCried = /\b(?:cried|cries|called|calls)\b/.test(tag) && words.endsWith('!');
  return isCried || tagWords.includes('loudly') || CAPITALS.test(words) ? 'shout' : 'speech';
}
