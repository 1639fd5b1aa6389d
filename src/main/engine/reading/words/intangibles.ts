/** Nouns that are not things to draw. */
import { wordSet } from './list';

export const BODY_PARTS =
  wordSet(`head face eye ear nose mouth lip tooth tongue cheek chin neck throat shoulder arm
  elbow wrist hand finger thumb fist palm chest heart stomach tummy belly back waist hip lap leg knee ankle foot toe heel
  hair beard moustache eyebrow brow forehead skin body tail paw claw wing beak fur whisker hoof snout fin jaw mane
  tear breath voice smile grin frown blood sweat brain muscle bottom curl braid ponytail pigtail`);

export const TIMES =
  wordSet(`time day night morning afternoon evening noon midday midnight dawn dusk sunrise sunset
  twilight daybreak nightfall today tomorrow yesterday tonight week weekend month year hour minute second moment while
  age season spring summer autumn winter birthday holiday bedtime lunchtime dinnertime playtime past future century`);

/** These begin sentences with no article, as names do. */
export const ELEMENTS =
  wordSet(`rain snow wind thunder lightning sun sunlight moonlight sunshine light darkness fog
  mist smoke steam fire water ice dust sand mud silence music laughter applause night morning evening dawn dusk time
  winter spring summer autumn school work life food dinner lunch breakfast supper traffic help trouble panic fear`);

const ABSTRACT =
  wordSet(`way thing idea plan thought mind dream wish hope fear love joy fun luck help trouble problem
  question answer word name story tale joke secret lie truth news reason chance choice turn try go look glance sight
  view sound noise silence music song tune laughter laugh cry shout scream whisper roar sigh yawn hug kiss wave nod
  wink bite sip taste smell touch push pull kick jump leap step walk run ride swim dance race chase game match trip
  journey adventure visit rest nap sleep break start end beginning middle edge side top front centre center corner
  inside outside surface distance direction left right north south east west half part rest lot bit piece kind sort
  type number size shape colour color length height weight speed place spot space area world life death work job task
  duty chore lesson test homework school class party show festival wedding meeting service church business trade price
  cost deal favour favor promise mistake accident surprise shock danger safety peace war fight quarrel argument trick
  magic power strength energy pain ache fever cold heat warmth hunger thirst anger rage pride shame courage care worry
  doubt relief delight horror terror panic fright mood temper manner habit rule law order fact matter point use need
  sense effort practice skill luck fortune fate future history nature weather air wind breeze storm thunder rain snow
  light dark shade shadow glow flash sunlight sunshine moonlight mess hurry rush crash bang splash thud bump knock crack
  pause beat shot close-up closeup angle cut frame scene insert montage focus camera background foreground one other
  nothing something everything home breakfast lunch dinner supper meal feast harvest crop revenge advice goal score
  prize reward sale offer course case example detail level line circle row pair couple group amount mile metre meter
  inch kilometre rupee pound dollar cent shilling language call talk chat speech reply greeting goodbye hello thanks
  welcome attention notice sign-off logo tagline term team-work country town city land earth ground floor wall ceiling
  doorway roof bank shore path way-out gap hole mark track trail footstep echo rhythm verse chapter page sum good bad
  best worst first last next whole total deep wild open blue truth memory spirit soul wisdom wealth health youth growth
  disaster success victory defeat search hunt escape return arrival trial burst stop wait move fall drop grip stare
  drizzle downpour drought flood hush applause traffic queue stuff self fault sake risk chaos glimpse expert fool pace fury gulp legend damage
  shift halt crime dare sport dialogue paragraph refund waste quarter hiccup bargain date capital heartbeat gust glint
  penalty reflex concert project thunderstorm shower round downstair upstair shallow figure mystery miracle
  opinion purpose result subject topic theory habit virtue vision mercy grief sorrow envy greed`);

const ABSTRACT_ENDING =
  /(?:tion|sion|ness|ment|ity|ance|ence|ship|hood|dom|ism|ing|ogy|ency|ancy|ful|ly|est)$/;

export const isIntangible = (noun: string): boolean => BODY_PARTS.has(noun) || TIMES.has(noun);
/** Asked only of nouns that have no picture. */
export const seemsAbstract = (noun: string): boolean => ABSTRACT.has(noun) || ABSTRACT_ENDING.test(noun);
