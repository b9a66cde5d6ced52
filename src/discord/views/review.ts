import type { Choice, ReviewedTurn } from '../../engine/review.js';
import { progress } from '../../rules/score-sheet.js';
import { formatCoordinate } from './events.js';
import { scoreChart, squareOf } from '../../images/score-chart.js';
import { bold, lines, list, plural, spaced } from './text.js';
import type { Board } from '../../rules/board.js';
import { nameOf } from '../../rules/game.js';
import type { Seat } from '../../rules/game.js';
import { phoniesAmong } from '../../rules/legality.js';
import type { IsWord } from '../../rules/legality.js';
import { spell } from '../../rules/placement.js';
import { scorePlacement } from '../../rules/scoring.js';
import { sortTiles } from '../../rules/tiles.js';
import type { View } from '../../rules/view.js';
import { button, row } from '../components.js';
import { VIA_TAGS } from './history.js';
import { ACCENT } from '../message.js';
import type { Message, Picture } from '../message.js';
import { paginate } from './pages.js';

const KEY =
  '-# Cost is the points given up, counting what the tiles kept are worth. A small letter is a blank.';

/** The summary, and one page of turns, counted from 0. */
export function reviewMessage(seen: View, turns: ReviewedTurn[], wanted: number, isWord: IsWord): Message {
  const pages = paginate(
    turns.map((turn) => describeTurn(seen, turn, isWord)),
    '\n\n',
  );
  const page = pages[wanted] ? wanted : 0;
  const description = pages[page] ?? 'Nobody took a turn.';
  const turnTo = (label: string, other: number): ReturnType<typeof button> | false =>
    other in pages && button(label, ['review', seen.id, other]);
  const summaries = seen.players.map((_, seat) =>
    summary(
      seen,
      seat,
      turns.filter((turn) => turn.seat === seat),
      isWord,
    ),
  );
  const paging = pages.length > 1 && {
    embeds: [{ description, color: ACCENT, footer: { text: `Page ${page + 1} of ${pages.length}` } }],
    rows: [row(turnTo('Earlier turns', page - 1), turnTo('Later turns', page + 1))],
  };
  return { content: lines(...summaries, KEY), embeds: [{ description, color: ACCENT }], ...paging };
}

export async function reviewPicture(seen: View): Promise<Picture> {
  const series = progress(seen);
  const finals = seen.scores.map((score, seat) => `player ${seat + 1} on ${score}`);
  return {
    png: await scoreChart(series),
    alt: lines(
      `A line chart of the scores over the game, ending with ${list(finals)}.`,
      ...series.map((totals, seat) => `Player ${seat + 1}: ${totals.join(', ')}.`),
    ),
  };
}

function summary(seen: View, seat: Seat, turns: ReviewedTurn[], isWord: IsWord): string {
  const trophy = seen.ending?.winners.includes(seat) ? ' 🏆' : '';
  const best = turns.filter((turn) => isBest(turn, isWord)).length;
  const total = turns.reduce((sum, { cost }) => sum + cost, 0);
  const missed = turns.filter(({ missedBingo }) => missedBingo).length;
  return lines(
    `${squareOf(seat)} ${seat + 1} ${bold(nameOf(seen, seat))}: **${seen.scores[seat]}**${trophy}`,
    turns.length > 0 &&
      `Best move in ${best} of ${plural(turns.length, 'turn')}, average cost ${(total / turns.length).toFixed(1)}, ${plural(missed, 'bingo')} missed`,
  );
}

function describeTurn(seen: View, turn: ReviewedTurn, isWord: IsWord): string {
  const { seat, board, rack, made, via, withdrawn, best, cost, missedBingo } = turn;
  const notes = [
    withdrawn ? 'challenged off' : hasPhony(turn, isWord) && 'not valid, but it stood',
    via && VIA_TAGS[via],
  ];
  const remark = notes.some(Boolean) ? ` (${notes.filter(Boolean).join('; ')})` : '';
  const [better, bingo] = [best, missedBingo].map((choice) => choice && describeChoice(board, choice));
  return lines(
    `${squareOf(seat)} ${bold(nameOf(seen, seat))} \`${spaced(rack)}\``,
    `${describeChoice(board, made)}${remark}${isBest(turn, isWord) ? ' ✓ Best' : ''}`,
    cost > 0 && `Best: ${better} · cost **${cost}**`,
    bingo && (bingo === better ? '💥 A missed bingo' : `💥 Missed bingo: ${bingo}`),
  );
}

const isBest = (turn: ReviewedTurn, isWord: IsWord): boolean => turn.cost === 0 && !hasPhony(turn, isWord);

function hasPhony({ board, made: { action } }: ReviewedTurn, isWord: IsWord): boolean {
  const words = action.type === 'play' ? scorePlacement(board, action.placement).words : [];
  return (
    phoniesAmong(
      words.map(({ letters }) => letters),
      isWord,
    ).length > 0
  );
}

function describeChoice(board: Board, { action, score }: Choice): string {
  switch (action.type) {
    case 'play':
      return `**${spell(board, action.placement)}**, ${formatCoordinate(action.placement)}, ${score}`;
    case 'exchange':
      return `Exchange ${spaced(sortTiles(action.tiles))}`;
    case 'challenge':
      return 'A failed challenge';
    default:
      return 'Pass';
  }
}
