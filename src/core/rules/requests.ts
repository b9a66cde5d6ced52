// What a player may ask the others for in a casual game: to take back a turn, or to allow words that the list lacks.
import { requireTurn, type RuleContext } from './act.js';
import {
  type Event,
  type Game,
  type Human,
  isGrant,
  isHuman,
  record,
  type Seat,
  usesChallengeRules,
} from './game.js';
import { laidLetters } from './placement.js';
import type { Refusal } from './refusal.js';
import { tilesOf, without } from './tiles.js';
import { type View, viewOf } from './view.js';

/** How many of a player's requests may be refused or lapse in one game. */
const MAX_UNGRANTED = 3;

export interface RequestRefusal {
  refused:
    | 'nothing-to-take-back'
    | 'would-redraw'
    | 'request-open'
    | 'already-asked'
    | 'asked-too-often'
    | 'request-gone'
    | 'own-request'
    | 'already-agreed';
}

export const allowsRequests = (view: View): boolean => !usesChallengeRules(view) && !view.inEvent;

/** The people whose answer the open request waits for. */
export function yetToAnswer({ request, players, active }: View): Human[] {
  if (!request) return [];
  const isAsked = (seat: Seat): boolean =>
    active.includes(seat) && seat !== request.seat && !request.agreed.includes(seat);
  return players.filter((_, seat) => isAsked(seat)).filter(isHuman);
}

/** The index of the turn that a seat could take back: its own last, if only computers have moved since. */
export function turnToTakeBack({ events, players }: View, seat: Seat): number | undefined {
  const isComputers = (event: Event): boolean => isMove(event) && !isHuman(players[event.seat]!);
  const index = events.findLastIndex((event) => changesPosition(event) && !isComputers(event));
  const last = events[index];
  return last && isMove(last) && last.seat === seat && (last.via ?? 'hint') === 'hint' ? index : undefined;
}

/** Asks to allow `words`, or with none for a takeback. If there is nobody to ask, it is granted at once. */
export function ask(
  game: Game,
  seat: Seat,
  words: string[] | undefined,
  context: RuleContext,
): Game | Refusal | RequestRefusal {
  const view = viewOf(game);
  if (!words && turnToTakeBack(view, seat) === undefined) return { refused: 'nothing-to-take-back' };
  const refusal = (words && requireTurn(view, view, seat)) ?? requireMayAsk(view, seat);
  if (refusal) return refusal;
  const asked = record(game, { type: 'request', seat, words }, context);
  if (yetToAnswer(viewOf(asked)).length === 0) return grant(game, { seat, words, unopposed: true }, context);
  return !words && wouldRedraw(game, view, seat) ? { refused: 'would-redraw' } : asked;
}

/** Whether a seat's last turn drew only some of its reserved tiles, so that undoing it would be a try for the others. */
const wouldRedraw = ({ reserved }: Game, view: View, seat: Seat): boolean =>
  !!reserved?.[seat] && view.events[turnToTakeBack(view, seat)!]?.type !== 'pass';

/** Answers the request at `index` in the log. One refusal ends it, and the last agreement grants it. */
export function answerRequest(
  game: Game,
  seat: Seat,
  index: number,
  type: 'agree' | 'refuse',
  context: RuleContext,
): Game | RequestRefusal {
  const { request } = viewOf(game);
  if (request?.index !== index) return { refused: 'request-gone' };
  if (request.seat === seat) return { refused: 'own-request' };
  if (request.agreed.includes(seat)) return { refused: 'already-agreed' };
  const answered = record(game, { type, seat }, context);
  return type === 'agree' && yetToAnswer(viewOf(answered)).length === 0
    ? grant(answered, request, context)
    : answered;
}

function requireMayAsk({ events, request }: View, seat: Seat): RequestRefusal | undefined {
  const ungranted = (among: Event[]): number => {
    const own = among.filter((event) => 'seat' in event && event.seat === seat);
    const granted = own.filter((event) => isGrant(event) && !event.unopposed);
    return own.filter(({ type }) => type === 'request').length - granted.length;
  };
  if (ungranted(events.slice(events.findLastIndex(changesPosition) + 1)) > 0)
    return { refused: 'already-asked' };
  if (request) return { refused: 'request-open' };
  return ungranted(events) >= MAX_UNGRANTED ? { refused: 'asked-too-often' } : undefined;
}

function grant(
  game: Game,
  { seat, words, unopposed }: { seat: Seat; words?: string[]; unopposed?: true },
  context: RuleContext,
): Game {
  if (words) return record(game, { type: 'allow', seat, words, unopposed }, context);
  // A request lapses at any change of position, so the turn is still there.
  const from = turnToTakeBack(viewOf(game), seat)!;
  return record(withRacksBefore(game, from), { type: 'takeback', seat, from, unopposed }, context);
}

/** Puts the racks back as they were before the turn at `from`, and reserves what was drawn for whoever drew it. */
function withRacksBefore(game: Game, from: number): Game {
  const racks = [...game.racks];
  const reserved = racks.map((_, seat) => game.reserved?.[seat] ?? '');
  for (const { event, rack = '', exchanged = '' } of game.log.slice(from).reverse()) {
    if (!isMove(event)) continue;
    const kept = without(rack, event.type === 'play' ? tilesOf(laidLetters(event.placement)) : exchanged);
    reserved[event.seat] += without(racks[event.seat] ?? '', kept);
    racks[event.seat] = rack;
  }
  return { ...game, racks, reserved, hinted: game.log[from]?.event.via === 'hint' };
}

const isMove = (event: Event): event is Extract<Event, { type: 'play' | 'exchange' | 'pass' }> =>
  event.type === 'play' || event.type === 'exchange' || event.type === 'pass';

const changesPosition = ({ type }: Event): boolean =>
  !['pause', 'warning', 'request', 'agree', 'refuse'].includes(type);
