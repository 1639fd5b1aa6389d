/** Keeps captions and stories fit for a child: nothing sexual, cruel or demeaning. */
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const obscenities = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Each is a pattern for a whole word. */
const UNFIT = {
  sexual: String.raw`sex\w* naked nude\w* nudity topless undress\w* underwear lingerie panties bras? breasts? nipples? cleavage
    thighs? crotch buttocks? erotic\w* seduc\w* lust\w* arous\w* moan\w* fondl\w* grop(?:e|ed|ing) molest\w* rap(?:e|ed|ing|ist)
    stripper virgin\w* lovers? naughty pervert\w* condoms? pregnant`,
  cruel: String.raw`kill\w* murder\w* dead deaths? di(?:e|es|ed) dying corpses? blood\w* bleed\w* stab(?:s|bed|bing)? shoot(?:s|ing)?(?!\sstar)
    guns? gunshots? pistols? rifles? bullets? bombs? weapons? tortur\w* strangl\w* chok(?:e|ed|ing) drown(?:s|ing|ed(?!\sout))? suicid\w*
    abus\w* punch\w* slapped whipp(?:ed|ing)(?!\scream) spank\w* beaten attack\w* kidnap\w* hurt\w* wound(?:s|ed) victims? slaves?
    terroris\w* nazis? hat(?:e|es|ed|eful) drunk\w* drugs? cocaine heroin hell damn\w*`,
  demeaning: String.raw`ugl(?:y|ier|iest) fat(?:ter|test|ty|so)? obese overweight chubby skinny stupid\w* idiot\w* dumb\w* morons?
    fools? losers? freaks? crazy insane creepy disgusting hideous gross filthy smelly stink\w* worthless useless pathetic lazy
    crippled? midgets? savages? tramps? hags? shut\sup`,
};
const UNFIT_WORD = new RegExp(
  String.raw`\b(?:${Object.values(UNFIT).join(' ').split(/\s+/).join('|')})\b`,
  'i',
);

/** The list of obscenities also matches inside these. */
const INNOCENT = /\b(?:cock(?:pit|tail|atoo|atiel|erel|le|roach)|shuttlecock|pussycat)\w*/gi;

export function isFitForChildren(text: string): boolean {
  return !UNFIT_WORD.test(text) && !/\w\*+\w/.test(text) && !obscenities.hasMatch(text.replace(INNOCENT, ''));
}
