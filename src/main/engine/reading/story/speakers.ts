/** Who speaks each quotation, and to whom. */
import { band, likeliest, type Judge } from '../judge/judge';
import type { Speech } from '../parse/attribution';
import type { Attention } from './attention';
import { GAPS, standingOf } from './cues';
import type { Entity } from './entity';
import type { Meanings } from './meanings';
import { neighbourCues, nextToAppear } from './neighbours';
import { turnCues } from './turn-cues';

export interface Turn {
  speaker?: Entity;
  listener?: Entity;
}

/** After this many sentences of narration, a conversation is over. */
const LULL = 4;

export class Conversation {
  private last: Turn = {};
  private lastAt = -Infinity;
  private lastFrame = -1;
  private lastSpeech?: Speech;
  /** Who spoke before the last speaker did. */
  private earlier?: Entity;

  constructor(
    private readonly attention: Attention,
    private readonly meanings: Meanings,
    private readonly judge: Judge,
  ) {}

  /** The part that somebody had in the last exchange, unless that is long over. */
  turnOf(entity: Entity): string | undefined {
    if (this.attention.now - this.lastAt > LULL) return undefined;
    if (entity === this.last.speaker?.self) return 'speaker';
    return entity === this.last.listener?.self ? 'listener' : undefined;
  }

  /** The narration around the quotation, and the names within it, must have been resolved. */
  turn(speech: Speech, speeches: Speech[]): Turn {
    const { speaker, listener } = this.attention.now - this.lastAt <= LULL ? this.last : {};
    this.last = { speaker: speaker?.self, listener: listener?.self };
    const next = this.speakerOf(speech, speeches);
    const isExchange = speech.tag && this.lastSpeech?.tag && this.lastFrame === this.attention.frame;
    if (isExchange && this.last.speaker && next !== this.last.speaker) next?.met.add(this.last.speaker);
    if (next !== this.last.speaker) this.earlier = this.last.speaker;
    this.last = { speaker: next, listener: this.listenerOf(speech, next) };
    [this.lastAt, this.lastFrame, this.lastSpeech] = [this.attention.now, this.attention.frame, speech];
    return this.last;
  }

  private calledIn(speech: Speech | undefined): Entity[] {
    return this.meanings.ofEach(speech?.within.filter(({ role }) => role === 'vocative') ?? []);
  }

  private speakerOf(speech: Speech, speeches: Speech[]): Entity | undefined {
    const { tag, resumes } = speech;
    const [tagged] = this.meanings.ofAll(tag);
    if (tagged) return tagged;
    const isUnseen = tag ? tag.type !== 'pronoun' || tag.head === 'it' : resumes && !this.last.speaker;
    return isUnseen ? nextToAppear(speech, this.meanings) : this.untagged(speech, speeches);
  }

  /** People do not call their own names, nor reply to themselves while another is there. */
  private candidatesFor(speech: Speech): readonly Entity[] {
    const { recent } = this.attention;
    const ruledOut = [...this.calledIn(speech), speech.replies && this.last.speaker];
    const free = recent.filter((entity) => !ruledOut.includes(entity));
    return free.length === 0 && speech.replies ? recent : free;
  }

  private linkOf({ resumes, before }: Speech): string {
    if (resumes || before.length > 0) return resumes ? 'resumes' : 'narrated';
    return this.lastFrame === this.attention.frame ? 'adjoins' : 'opens';
  }

  private untagged(speech: Speech, speeches: Speech[]): Entity | undefined {
    const { attention, meanings, lastSpeech } = this;
    const link = this.linkOf(speech);
    const neighbours = neighbourCues(speech, link, meanings);
    const lastCalled = this.calledIn(lastSpeech);
    const options = this.candidatesFor(speech).map((entity) => {
      const turn = this.turnOf(entity);
      const own = {
        turn,
        linkedTurn: `${link},${turn}`,
        askedTurn: turn && lastSpeech?.asks && `${link},${turn}`,
        earlier: entity === this.earlier && link,
        wasCalled: lastCalled.includes(entity),
      };
      const turns = turnCues(entity, speeches, speech.index, meanings);
      return { entity, cues: [standingOf(entity, attention), neighbours.of(entity), turns, own] };
    });
    const chances = this.judge.weigh(
      { kind: 'speaker', frame: attention.frame, quote: speech.index },
      options,
      {
        ...neighbours.shared,
        link,
        lull: band(attention.now - this.lastAt, GAPS),
        asks: speech.asks,
        answers: lastSpeech?.asks,
        hasLast: this.last.speaker !== undefined,
      },
    );
    return likeliest(chances)?.entity;
  }

  private listenerOf(speech: Speech, speaker: Entity | undefined): Entity | undefined {
    const { attention, last } = this;
    const addressed = [...this.meanings.of(speech.listener), ...this.calledIn(speech)];
    const nearest = attention.best(
      (entity) => entity !== speaker && attention.absence(entity) < Infinity && (entity.cast ? 1 : 0.01),
    );
    const isFresh = nearest !== undefined && attention.absence(nearest) <= 1 && !speech.resumes;
    const likely = [...addressed, isFresh ? nearest : undefined, last.speaker, last.listener, nearest];
    return likely.find((entity) => entity && entity !== speaker);
  }
}
