import type { Anchor } from '../../../../../shared/vocabulary';

/** Words that hint at where a piece rests, in the notation of `cues.ts`. */
export const ANCHOR_CUES: Record<Anchor, string> = {
  ground: `down off drop ground floor beside next_to`,
  air: `fly soar hover float throw toss air sky overhead above`,
  water: `swim wade splash dive paddle water`,
  held: `hold carry clutch grip grab take bring give offer hand lift pick_up with eat drink read cradle`,
  worn: `wear put_on try_on dressed`,
  on: `on onto upon atop astride ride climb top`,
  in: `in into inside aboard drive`,
  under: `under underneath beneath below shade`,
  behind: `behind`,
};
