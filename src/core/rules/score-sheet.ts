import type { Via } from './choices.js';
import type { Challenge, Ending, Event, Play, Seat } from './game.js';
import { isTakenBack, type View } from './view.js';

type Item =
  | Pick<Play, 'type' | 'placement' | 'words'>
  | { type: 'exchange'; count: number }
  /** The others' tiles, gained by going out, or the player's own, lost. */
  | { type: 'out' | 'left'; tiles: string }
  | { type: 'pass' | 'lost-turn' | 'withdrawal' | 'bonus' | 'resign' | 'takeover' | 'overtime' };

type Change = Item & { seat: Seat; points: number };

/** One line of a score sheet. `index` is the place in the log of the event behind it. */
export type SheetLine = Change & {
  total: number;
  index: number;
  via?: Via;
  /** The words of a play that the players allowed, though the list lacks them. */
  allowed?: string[];
  /** The turn replaces one that was taken back. */
  isRetaken?: true;
};

/** Every turn and every change of score, in order, with no secrets. A turn that was taken back is left out. */
export function scoreSheet({ events, players, active, allowed }: View): SheetLine[] {
  const totals = players.map(() => 0);
  let lastPlay: Play | undefined;
  let isRetaken: true | undefined;
  return events.flatMap((event, index) => {
    if (isTakenBack(events, index)) return [];
    if (event.type === 'takeback') isRetaken = true;
    if (event.type === 'play') lastPlay = event;
    return changesIn(event, lastPlay, active).map((change) => {
      const total = (totals[change.seat] = (totals[change.seat] ?? 0) + change.points);
      const line: SheetLine = { ...change, total, index, via: event.via };
      if (!isTurn(line)) return line;
      const words = allowed.filter(
        (word) => line.type === 'play' && line.words.some((made) => made.toUpperCase() === word),
      );
      const notes = { ...(words.length > 0 && { allowed: words }), ...(isRetaken && { isRetaken }) };
      isRetaken = undefined;
      return { ...line, ...notes };
    });
  });
}

export const isTurn = ({ type }: SheetLine): boolean =>
  ['play', 'exchange', 'pass', 'lost-turn'].includes(type);

function changesIn(event: Event, lastPlay: Play | undefined, active: Seat[]): Change[] {
  switch (event.type) {
    case 'play':
      return [{ ...event, points: event.score }];
    case 'exchange':
    case 'pass':
    case 'resign':
      return [{ ...event, points: 0 }];
    case 'takeover':
      return [{ type: 'takeover', seat: event.seat, points: 0 }];
    case 'challenge':
      return lastPlay ? verdictOn(lastPlay, event) : [];
    case 'end':
      return finalAdjustments(event, active);
    default:
      return [];
  }
}

function verdictOn({ seat, score, out }: Play, challenge: Challenge): Change[] {
  if (challenge.upheld) return [{ type: 'withdrawal', seat, points: 0 - score }];
  if (challenge.bonus > 0) return [{ type: 'bonus', seat, points: challenge.bonus }];
  // After a play that goes out there is no turn left to lose.
  return out ? [] : [{ type: 'lost-turn', seat: challenge.seat, points: 0 }];
}

/** Whoever went out, then the racks that count against their holders, then the clocks. */
function finalAdjustments({ reason, racks, adjustments, overtime = [] }: Ending, active: Seat[]): Change[] {
  const unplayed = racks.join('');
  const finishers = active.filter((seat) => reason === 'out' && unplayed && !racks[seat]);
  const losers = active.filter((seat) => reason === 'stalemate' || (adjustments[seat] ?? 0) < 0);
  const adjusted = (seat: Seat, item: Item): Change => ({ ...item, seat, points: adjustments[seat] ?? 0 });
  return [
    ...finishers.map((seat) => adjusted(seat, { type: 'out', tiles: unplayed })),
    ...losers.map((seat) => adjusted(seat, { type: 'left', tiles: racks[seat] ?? '' })),
    ...overtime.flatMap((points, seat): Change[] => (points < 0 ? [{ type: 'overtime', seat, points }] : [])),
  ];
}

/** A change of score as a sheet writes it: `+12` or `−5`. */
export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);
