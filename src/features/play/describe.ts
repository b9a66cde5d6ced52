// Chooses the messages for an event or a deadline, so that every front end tells it the same way.
import { deadlineOf, isResting } from '../../core/rules/deadlines.js';
import {
  type Challenge,
  type Ending,
  type Event,
  nameAt,
  nameOf,
  type Play,
  type Player,
  playersAt,
  type Seat,
} from '../../core/rules/game.js';
import { type Orientation, shownDirection } from '../../core/rules/orientation.js';
import { isBingo, laidLetters, makeStart, type Placement } from '../../core/rules/placement.js';
import { countedSeats, finishersOf, isRated, wasTaken } from '../../core/rules/rating.js';
import { isBlank, spellWord } from '../../core/rules/tiles.js';
import { ranOutOfTime, type View } from '../../core/rules/view.js';
import type { TileSet } from '../../core/tilesets/tile-set.js';
import type { Coordinate } from '../../platform/locales/locale.js';
import { sentences } from '../../platform/locales/markup.js';
import type { Messages } from './messages/index.js';
import type { PlayDetails } from './messages/play-details.js';

type PlaySummary = Pick<Play, 'placement' | 'words' | 'score'>;

/** Where a play lies, with its direction as the board is shown. */
export const coordinateOf = (placement: Placement, orientation: Orientation = {}): Coordinate => ({
  start: makeStart(placement),
  direction: shownDirection(orientation, placement.direction),
});

/** A game or a lobby with its computers named in the reader's language. */
export const withLocalNames = <T extends { players: Player[] }>(
  { events }: Pick<Messages, 'events'>,
  game: T,
): T => ({
  ...game,
  players: game.players.map((player) => ({ ...player, name: events.playerName(player) })),
});

/** A play that has not been made yet. */
export function describePlay(
  { events }: Pick<Messages, 'events'>,
  tileSet: TileSet,
  play: PlaySummary,
): string {
  return sentences(events.play(detailsOf(tileSet, play)), isBingo(play.placement) && events.bingo);
}

/** What happened, as the viewer would be told it. */
export function describeEvent({ events }: Pick<Messages, 'events'>, game: View, event: Event): string {
  const view = withLocalNames({ events }, game);
  const { via, type } = event;
  const name = 'seat' in event ? nameAt(view, event.seat, view.events.indexOf(event)) : '';
  if (via === 'claim') return events.claimed(name);
  if (via !== 'timer') return sentences(tell(events, view, event, name), via && events.via[via]);
  const outcome = type === 'accept' || type === 'resign' ? type : 'pass';
  return events.timedOut[outcome](name);
}

/** What will happen if the player to move does nothing. */
export function describeDeadline({ board }: Pick<Messages, 'board'>, view: View): string | undefined {
  const deadline = deadlineOf(view);
  if (!deadline) return isResting(view) ? board.timerResting : undefined;
  const { at, overtimeAt, outcome } = deadline;
  return overtimeAt === undefined ? board.deadline[outcome](at) : board.overtime(overtimeAt, at);
}

function tell(text: Messages['events'], view: View, event: Event, name: string): string {
  const isOwn = 'seat' in event && event.seat === view.seat && name === nameOf(view, event.seat);
  switch (event.type) {
    case 'start':
      return text.started(playersAt(view, 0).map((player) => player.name));
    case 'play':
      return sentences(
        isOwn
          ? text.youPlayed(detailsOf(view.tileSet, event))
          : text.played(name, detailsOf(view.tileSet, event)),
        isBingo(event.placement) && text.bingo,
      );
    case 'exchange':
      return isOwn ? text.youExchanged(event.count) : text.exchanged(name, event.count);
    case 'pass':
      return isOwn ? text.youPassed : text.passed(name);
    case 'resign':
      return isOwn ? text.youResigned : text.resigned(name);
    case 'away':
      return text.away[event.standIn](name);
    case 'back':
      return text.back(name);
    case 'takeover':
      return text.tookSeat(name, event.former.name);
    case 'challenge':
      return sentences(isOwn ? text.youChallenged : text.challenged(name), verdict(text, view, event));
    case 'accept':
      return isOwn ? text.youAccepted : text.accepted(name);
    case 'request':
      return event.words ? text.askedToAllow(name, spelled(view, event.words)) : text.askedForTakeback(name);
    case 'agree':
      return text.agreed(name);
    case 'refuse':
      return text.refused(name);
    case 'takeback':
      return sentences(text.tookBack(name), event.unopposed && text.nowPractice);
    case 'allow':
      return sentences(text.allowed(spelled(view, event.words)), event.unopposed && text.nowPractice);
    case 'warning':
      return text.timeShort(name);
    case 'pause':
      return '';
    case 'end':
      return sentences(
        whyItEnded(text, view, event),
        result(text, view, event),
        ratingNote(text, view, event),
      );
  }
}

const spelled = ({ tileSet }: View, words: string[]): string[] =>
  words.map((word) => spellWord(tileSet, word));

function detailsOf(tileSet: TileSet, { placement, words, score }: PlaySummary): PlayDetails {
  const [word = '', ...crossWords] = words.map((letters) => spellWord(tileSet, letters));
  const blanks = Array.from(laidLetters(placement))
    .filter(isBlank)
    .map((letter) => spellWord(tileSet, letter));
  return { ...coordinateOf(placement, tileSet), word, score, blanks, crossWords };
}

function verdict(text: Messages['events'], view: View, event: Challenge & Event): string {
  const play = view.events
    .slice(0, view.events.indexOf(event))
    .findLast((earlier) => earlier.type === 'play');
  if (!play) return '';
  const [{ word }, name] = [
    detailsOf(view.tileSet, play),
    nameAt(view, play.seat, view.events.indexOf(play)),
  ];
  if (event.upheld) return text.withdrawn(word, name, play.score);
  return event.bonus > 0 ? text.validWithBonus(word, name, event.bonus) : text.validAndTurnLost(word);
}

function whyItEnded(text: Messages['events'], view: View, { reason, racks }: Ending): string {
  if (reason !== 'out') return text.ended[reason];
  return text.wentOut(nameOf(view, view.active.find((seat) => racks[seat] === '') ?? 0));
}

function result(text: Messages['events'], view: View, { winners, reason }: Ending): string {
  const [winner] = winners;
  if (winner === undefined) return '';
  const [name, score] = [nameOf(view, winner), view.scores[winner] ?? 0];
  if (view.players.length === 1) return text.finished(name, score);
  if (winners.length > 1)
    return text.drew(
      winners.map((seat) => nameOf(view, seat)),
      score,
    );
  if (reason === 'resignation') return text.wonByResignation(name);
  const isLevel = finishersOf(view).filter((seat) => view.scores[seat] === score).length > 1;
  return isLevel ? text.wonOnTieBreak(name, score) : text.won(name, score);
}

/** Explains a rated result that does not follow from the scores alone. */
function ratingNote(text: Messages['events'], view: View, { reason }: Ending): string {
  if (!isRated(view) || reason === 'abandoned') return '';
  if (countedSeats(view).length === 0) return text.voided;
  const taken = countedSeats(view).filter((seat) => wasTaken(view, seat));
  const absent = view.active.filter((seat) => !finishersOf(view).includes(seat) && !wasTaken(view, seat));
  return sentences(
    ...taken.map((seat) => text.leftSeat(nameAt(view, seat, 0))),
    ...absent.map((seat) => text.awayAtEnd(nameOf(view, seat))),
  );
}

/** Why a seat is out of the game. */
export const howLeft = (text: Messages['board'], view: View, seat: Seat): string =>
  ranOutOfTime(view, seat) ? text.outOfTime : text.resigned;
