export const PRESENCES = ['absent', 'present'] as const;

/** Words that hint that someone near them is out of the picture, or in it. In the order of the `which` field. */
export const PRESENCE_CUES: Record<(typeof PRESENCES)[number], string> = {
  absent: `leave gone go_home go_away go_off go_out go_back go_downstairs depart vanish disappear away stay_behind
    stay_at_home stay_home left_behind nowhere no_sign missing miss remember recall think_of think_about dream_of
    dream_about imagine wish hope long_for look_for search_for wait_for write_to hear_of hear_about tell_*_about
    talk_about forget without used_to would if had_told had_said had_given had_made had_promised had_warned
    had_gone had_been had_taught had_left had_sent had_knitted at_work belong_to live_in dead die picture_of
    photograph_of letter_from present_for instead_of alone by_herself by_himself`,
  present: `arrive appear come_in come_back come_out return join meet find see notice spot beside next_to together with
    there_was there_stand there_sit in_the_doorway`,
};

/** Words that hint at a new scene, to which those of the last may not have come. */
export const SCENE_CUES = `meanwhile later afterwards next_day next_morning that_night that_evening that_afternoon one_day
  one_morning one_night at_home back_at back_in back_home at_school elsewhere by_the_time monday tuesday wednesday
  thursday friday saturday sunday week month year`;
