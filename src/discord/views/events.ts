import { nameOf } from '../../rules/game.js';
import type { Challenge, Ending, Event, Play, Seat } from '../../rules/game.js';
import { makeStart } from '../../notation/move.js';
import { isBingo, laidLetters } from '../../rules/placement.js';
import type { Placement } from '../../rules/placement.js';
import { isBlank } from '../../rules/tiles.js';
import type { View } from '../../rules/view.js';
import { bold, list, plural } from './text.js';

const HELP_NOTES = { hint: 'A hint was used.', 'stand-in': 'Done for them while they are away.' };

/** One sentence or two on what happened, as the viewer would be told it. */
export function describeEvent(view: View, event: Event): string {
  if (event.via === 'timer' && 'seat' in event) return timeout(bold(nameOf(view, event.seat)), event);
  const note = event.via && event.via !== 'timer' ? ` (${HELP_NOTES[event.via]})` : '';
  return sentenceFor(view, event) + note;
}

function timeout(name: string, { type }: Event): string {
  if (type === 'accept') return `${name} did not challenge in time.`;
  return `${name} ran out of time, and ${type === 'resign' ? 'forfeits the game' : 'loses the turn'}.`;
}

function sentenceFor(view: View, event: Event): string {
  const who = (seat: Seat): string => (seat === view.seat ? 'You' : bold(nameOf(view, seat)));
  switch (event.type) {
    case 'start':
      return `A new game for ${list(view.players.map(({ name }) => bold(name)))}.`;
    case 'play':
      return `${who(event.seat)} played ${describePlay(event)}`;
    case 'exchange':
      return `${who(event.seat)} exchanged ${plural(event.count, 'tile')}.`;
    case 'pass':
      return `${who(event.seat)} passed.`;
    case 'resign':
      return `${who(event.seat)} resigned.`;
    case 'away':
      return `${bold(nameOf(view, event.seat))} is marked away, so ${event.standIn === 'pass' ? 'their turns pass' : 'the computer plays for them'} until they are back.`;
    case 'back':
      return `${bold(nameOf(view, event.seat))} is back.`;
    case 'challenge':
      return `${who(event.seat)} challenged. ${verdict(view, event)}`;
    case 'accept':
      return `${who(event.seat)} accepted the last play.`;
    case 'warning':
      return `⏰ Time is running short for ${bold(nameOf(view, event.seat))}.`;
    case 'pause':
      return '';
    case 'end':
      return `${whyItEnded(view, event)} ${result(view, event)}`.trim();
  }
}

export function describePlay({
  placement,
  words,
  score,
}: Pick<Play, 'placement' | 'words' | 'score'>): string {
  const [main = '', ...others] = words.map((word) => word.toUpperCase());
  const laid = Array.from(laidLetters(placement));
  const blanks = laid.filter(isBlank).map((letter) => letter.toUpperCase());
  return [
    `**${main}** at ${formatCoordinate(placement)} for **${plural(score, 'point')}**`,
    blanks.length > 0 ? `, with ${blanks.length > 1 ? 'blanks' : 'a blank'} as ${list(blanks)}` : '',
    others.length > 0 ? `, also making ${list(others)}.` : '.',
    isBingo(placement) ? ' Bingo!' : '',
  ].join('');
}

export const formatCoordinate = (placement: Placement): string =>
  `${makeStart(placement)} ${placement.direction}`;

function verdict(view: View, event: Challenge & Event): string {
  const play = view.events
    .slice(0, view.events.indexOf(event))
    .findLast((earlier) => earlier.type === 'play');
  if (!play) return '';
  const [name, word] = [bold(nameOf(view, play.seat)), `The play of **${play.words[0]?.toUpperCase()}**`];
  if (event.upheld)
    return `${word} is not valid, so it is withdrawn and ${name} loses its ${plural(play.score, 'point')}.`;
  return `${word} is valid, so ${event.bonus > 0 ? `${name} gains ${event.bonus} points` : 'the challenge costs the turn'}.`;
}

function whyItEnded(view: View, { reason, racks }: Ending): string {
  const finisher = view.active.find((seat) => racks[seat] === '') ?? 0;
  return {
    out: `${bold(nameOf(view, finisher))} has gone out, and the game is over.`,
    stalemate: 'Nobody is scoring, so the game is over.',
    resignation: 'The game is over.',
    abandoned: 'The game was abandoned.',
  }[reason];
}

function result(view: View, { winners, reason }: Ending): string {
  const [winner] = winners;
  if (winner === undefined) return '';
  const names = list(winners.map((seat) => bold(nameOf(view, seat))));
  const points = plural(view.scores[winner] ?? 0, 'point');
  if (view.players.length === 1) return `${names} finishes with ${points}.`;
  if (winners.length > 1) return `${names} draw on ${points}.`;
  if (reason === 'resignation') return `${names} wins.`;
  const level = view.active.filter((seat) => view.scores[seat] === view.scores[winner]).length > 1;
  return `${names} wins with ${points}${level ? ', having led before the racks were counted' : ''}!`;
}
