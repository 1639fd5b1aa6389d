import type { Expression } from '../../../../../shared/vocabulary';

/** Words that hint at each expression, in the notation of `cues.ts`. */
export const EXPRESSION_CUES: Record<Expression, string> = {
  neutral: `calm calmly solemn solemnly serious gravely patiently`,
  happy: `happy happily happiness happiest happier glad gladly smile grin beam joy joyful joyfully joyous delight delighted
    excited excitedly excitement pleased pleasure proud proudly pride cheer cheerful cheerfully cheerily fun merry
    merrily thrilled overjoyed content contented contentedly relief relieved grateful gratefully glee gleeful
    gleefully bliss blissful blissfully jolly eager eagerly enjoy love fondly kindly warmly brightly brighten
    triumph triumphant triumphantly satisfied satisfaction enchanted elated glow twinkle sparkle wink purr hum
    whistle whoop hooray hurray rejoice celebrate light_up face_light eyes_shine over_the_moon wag_*_tail`,
  laughing: `laugh giggle chuckle laughter chortle cackle guffaw snigger snicker titter hoot in_stitches hilarious
    roar_with_laughter howl_with_laughter shriek_with_laughter squeal_with_laughter cry_with_laughter`,
  sad: `sad sadly sadness sadder unhappy unhappily lonely upset sorry miserable miserably misery gloom gloomy gloomily
    glum glumly disappointed disappointment sigh sorrow sorrowful sorrowfully mournful mournfully forlorn
    dejected downcast heartbroken homesick ashamed shame guilty mope droop grieve grief despair wretched woeful
    dismal crestfallen hurt wistful wistfully moan groan face_fall heart_sink heavy_heart hang_*_head lip_wobble
    lip_tremble chin_wobble shoulders_sag shoulders_slump long_face`,
  crying: `cry sob weep tear tearful tearfully wail bawl blubber snivel sniffle sniff burst_into_tears in_tears
    eyes_fill`,
  angry: `angry angrily anger mad furious furiously fury cross crossly annoyed glare scowl frown growl roar rage fume
    snap snarl grumble grumpy grumpily glower seethe sulk sulkily irritated irritably indignant indignantly livid
    outraged temper huff hiss bellow thunder scold stern sternly fierce fiercely bristle mutter impatient
    impatiently jealous frustrated exasperated fed_up stamp_*_foot shake_*_fist clench_*_fists grit_*_teeth
    storm_off see_red pout`,
  scared: `scare scared afraid frighten frightened fright terrified terror fear fearful fearfully tremble scream panic shiver
    shriek quake quiver cower horror horrified petrified alarm alarmed whimper shudder flinch yelp squeak
    go_pale turn_pale go_white go_cold heart_pound heart_thump heart_hammer knees_knock knees_shake teeth_chatter`,
  surprised: `surprise surprised amazed amazement astonished astonishment astounded shock shocked gasp startle
    startled stunned gape goggle blink awe speechless dumbfounded flabbergasted disbelief marvel exclaim
    wide-eyed open-mouthed in_wonder jaw_drop mouth_fall mouth_drop mouth_open mouth_hang eyes_widen eyes_pop
    eyes_grow eyes_go eyebrows_shoot believe_*_eyes believe_*_ears taken_aback`,
  worried: `worry worried nervous nervously nerves anxious anxiously anxiety uneasy uneasily beg plead fret fidget dread
    concern concerned troubled doubtful doubtfully uncertain uncertainly unsure puzzled confused bewildered
    flustered frazzled timid timidly shy shyly embarrassed hesitate stammer wary warily gulp bite_*_lip chew_*_lip
    wring_*_hands bite_*_nails butterflies stomach_knot`,
  asleep: `sleep asleep nap doze snore snooze slumber dream fall_asleep nod_off drift_off drop_off`,
};
