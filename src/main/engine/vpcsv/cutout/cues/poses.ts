import type { Pose } from '../../../../../shared/vocabulary';

/** Words that hint at each pose, in the notation of `cues.ts`. */
export const POSE_CUES: Record<Pose, string> = {
  stand: `stand wait freeze halt stop get_up get_to_*_feet rise_to_*_feet stand_up straighten_up stare gaze watch
    lean loom hands_on_*_hips fold_*_arms arms_folded arms_crossed queue line_up`,
  walk: `walk stroll march wander hike limp trudge tiptoe plod stride amble saunter shuffle waddle stomp stamp_off
    tramp trek traipse hobble toddle totter strut swagger stagger stalk pace pad lumber trail dawdle slink sidle
    sneak steal_away step wade follow lead set_off set_out head_for head_off head_home go_on_foot on_foot roam
    prowl parade clomp clump clank flounce storm_off make_*_way on_*_way come_along arrive enter approach
    go_home go_off journey travel`,
  run: `run race dash rush hurry sprint chase flee jog escape scamper scurry scuttle bolt dart charge gallop trot
    tear_off tear_after tear_down tear_along pelt speed zoom whizz hurtle streak scoot hasten bustle barge
    stampede pursue skedaddle take_to_*_heels make_off burst_in burst_through canter thunder`,
  jump: `jump leap hop bounce skip spring bound vault pounce somersault cartwheel hurdle caper boing trampoline`,
  sit: `sit seated perch rest settle slump plonk plop flop_into sink_into sink_on take_a_seat take_*_seat
    cross-legged lounge recline lower_*_into lower_*_on on_*_lap on_*_knee roost`,
  lie: `lie lying lay_down lay_on lay_in lay_there lay_awake lay_still lay_flat lay_back lay sleep asleep nap doze snore
    snooze slumber sprawl stretch_out curl_up flop fall_asleep nod_off drift_off drop_off in_bed into_bed
    go_to_bed tucked sunbathe bask wallow on_*_back on_*_tummy on_*_stomach`,
  kneel: `kneel pray on_*_knees to_*_knees on_one_knee scrub plant weed`,
  crouch: `crouch squat stoop bend duck_down hunker hunch huddle bow on_*_heels on_*_haunches curtsy`,
  crawl: `crawl creep wriggle slither squirm worm inch on_all_fours hands_and_knees on_*_hands_and_knees
    to_*_hands_and_knees on_*_belly on_*_elbows squeeze_under squeeze_through`,
  climb: `climb clamber scramble scale shin shinny swarm_up up_a_ladder up_the_ladder haul_*_up pull_*_up hoist_*_up
    mount ascend`,
  swim: `swim paddle dive splash bathe plunge float tread_water backstroke breaststroke doggy-paddle bob snorkel`,
  fly: `fly soar glide hover swoop flap flutter flit wing circle drift float take_off take_to_the_air
    spread_*_wings buzz`,
  fall: `fall trip slip tumble stumble topple collapse crash plummet skid lose_*_balance lose_*_footing
    head_over_heels go_sprawling go_flying keel faint knocked_over overbalance pitch_forward land_on_*_bottom`,
  dance: `dance twirl spin waltz jig whirl sway pirouette prance boogie wiggle shimmy tango jive tap-dance`,
  cheer: `cheer clap celebrate applaud whoop hurrah hooray hurray ululate punch_the_air throw_up_*_arms
    throw_*_arms_up throw_*_hands_up fling_up_*_arms raise_*_arms high-five rejoice`,
  wave: `wave greet beckon salute signal flag_down raise_*_hand put_up_*_hand put_*_hand_up hail`,
  point: `point gesture indicate jab wag_*_finger shake_*_finger aim show_*_the_way nod_towards`,
  talk: `talk speak chat chatter shout yell explain sing argue tell gossip recite lecture scold quarrel preach`,
  think: `think wonder ponder consider puzzle muse mull daydream scratch_*_head rub_*_chin stroke_*_chin
    stroke_*_beard tap_*_chin rack_*_brains in_thought thoughtful thoughtfully`,
  shrug: `shrug spread_*_hands lift_*_shoulders raise_*_shoulders turn_up_*_palms throw_up_*_hands`,
  cry: `cry sob weep wail bawl blubber snivel sniffle burst_into_tears in_tears tears howl_and_howl`,
  hide: `hide hidden cower lurk take_cover peep peek conceal duck_behind duck_under dive_behind dive_under
    slip_behind crouch_behind squeeze_behind shrink_behind out_of_sight cover_*_eyes`,
  hold: `hold clutch grip grasp lift raise clasp cup take take_out pull_out bring_out pick_up scoop gather show
    hold_up examine open unwrap unfold stir pour fill wash brush paint draw write scribble sew knit cut chop
    sweep mend fix tie polish play strum blow beat bang hammer shake in_*_hand in_*_hands in_*_paws brandish`,
  give: `give offer hand present pass serve deliver share lend feed pay hold_out hand_over hand_back hand_out
    give_back`,
  reach: `reach grab catch stretch pick pluck snatch seize touch grope lunge on_tiptoe stand_on_tiptoe knock pat
    stroke hang put_out_*_hand stretch_out_*_hand stretch_out_*_arm take_down press`,
  carry: `carry lug fetch bring heft shoulder hoist cart bear tote laden loaded piggyback on_*_head on_*_shoulder
    on_*_shoulders over_*_shoulder under_*_arm in_*_arms armful stagger_under balance`,
  throw: `throw toss hurl fling lob chuck pitch cast sling launch scatter bowl flick skim juggle`,
  kick: `kick boot punt dribble shoot score volley`,
  push: `push shove nudge wheel trundle roll butt barge_against heave_against lean_against
    put_*_shoulder steer`,
  pull: `pull tug drag haul tow yank heave wrench reel jerk strain draw_up`,
  eat: `eat munch chew bite gobble nibble crunch devour swallow taste feast lick gnaw peck graze scoff guzzle chomp
    wolf_down tuck_in tuck_into dine snack mouthful take_a_bite have_lunch have_breakfast have_dinner have_supper
    spoon`,
  drink: `drink sip gulp slurp swig lap_up lap_at drain glug quench take_a_sip take_a_gulp`,
  read: `read study pore leaf_through flick_through flip_through thumb_through browse turn_the_page turn_the_pages
    nose_in_*_book consult`,
  hug: `hug cuddle embrace squeeze snuggle cradle cling nuzzle kiss arms_round arms_around arm_round arm_around
    throw_*_arms_round throw_*_arms_around fling_*_arms_round fling_*_arms_around put_*_arms wrap_*_arms
    hold_*_close hold_*_tight into_*_arms rock`,
  ride: `ride cycle pedal drive astride row sail skate ski sledge toboggan freewheel saddle aboard on_horseback
    on_*_bicycle on_*_bike on_*_scooter`,
  phone: `phone telephone dial ring_up receiver on_the_phone to_*_ear mobile`,
  dig: `dig shovel bury burrow hoe spade unearth excavate scrabble scrape tunnel fork_over plough rake`,
};
