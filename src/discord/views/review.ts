import type { Choice } from '../../engine/review.js';
import type { JudgedTurn, Review, SeatSummary } from '../../games/review.js';
import { scoreChart, squareOf } from '../../images/score-chart.js';
import { coordinateOf, sentences } from '../../languages/describe.js';
import type { Messages } from '../../languages/messages.js';
import type { Board } from '../../rules/board.js';
import { nameOf } from '../../rules/game.js';
import type { Seat } from '../../rules/game.js';
import { spell } from '../../rules/placement.js';
import { progress } from '../../rules/score-sheet.js';
import { spellTiles } from '../../rules/tile-set.js';
import type { TileSet } from '../../rules/tile-set.js';
import { sortTiles, spaced } from '../../rules/tiles.js';
import type { View } from '../../rules/view.js';
import { button, row } from '../components.js';
import { ACCENT, paginate } from '../message.js';
import type { Message, Picture } from '../message.js';
import { bold, code, lines, smallPrint } from './markdown.js';

/** The summary, and one page of turns, counted from 0. */
export function reviewMessage(text: Messages, { view, turns, summaries }: Review, wanted: number): Message {
  const pages = paginate(
    turns.map((turn) => describeTurn(text, view, turn)),
    '\n\n',
  );
  const page = pages[wanted] ? wanted : 0;
  const embed = { description: pages[page] ?? text.review.empty, color: ACCENT };
  const content = lines(
    ...summaries.map((summary, seat) => describeSeat(text, view, seat, summary)),
    smallPrint(text.review.key),
  );
  if (pages.length < 2) return { content, embeds: [embed] };

  const turnTo = (label: string, other: number): ReturnType<typeof button> | false =>
    other in pages && button(label, ['review', view.id, other]);
  return {
    content,
    embeds: [{ ...embed, footer: { text: text.review.page(page + 1, pages.length) } }],
    rows: [row(turnTo(text.buttons.earlierTurns, page - 1), turnTo(text.buttons.laterTurns, page + 1))],
  };
}

export async function reviewPicture({ review }: Messages, view: View): Promise<Picture> {
  const series = progress(view);
  return {
    png: await scoreChart(series),
    alt: lines(
      review.chart(view.scores),
      ...series.map((totals, seat) => review.chartLine(seat + 1, totals)),
    ),
  };
}

function describeSeat(text: Messages, view: View, seat: Seat, summary: SeatSummary): string {
  const { turns, bestMoves, averageCost, missedBingos } = summary;
  const trophy = view.ending?.winners.includes(seat) ? ' 🏆' : '';
  return lines(
    `${squareOf(seat)} ${seat + 1} ${bold(nameOf(view, seat))}: **${view.scores[seat]}**${trophy}`,
    turns > 0 && text.review.summary(bestMoves, turns, averageCost, missedBingos),
  );
}

function describeTurn(text: Messages, view: View, turn: JudgedTurn): string {
  const { review, history } = text;
  const { seat, board, rack, made, via, withdrawn, isPhony, isBest, best, cost, missedBingo } = turn;
  const notes = [
    withdrawn ? history.other.withdrawal : isPhony && review.phonyStood,
    via && history.via[via],
  ].filter(Boolean);
  const better = describeChoice(text, view.tileSet, board, best);
  const bingo = missedBingo && describeChoice(text, view.tileSet, board, missedBingo);
  return lines(
    `${squareOf(seat)} ${bold(nameOf(view, seat))} ${code(spaced(view.tileSet, rack))}`,
    sentences(
      describeChoice(text, view.tileSet, board, made),
      notes.length > 0 && `(${notes.join('; ')})`,
      isBest && review.wasBest,
    ),
    cost > 0 && review.better(better, cost),
    bingo && (bingo === better ? review.bestWasBingo : review.missedBingo(bingo)),
  );
}

function describeChoice(text: Messages, tileSet: TileSet, board: Board, { action, score }: Choice): string {
  switch (action.type) {
    case 'play':
      return `${bold(spellTiles(tileSet, spell(board, action.placement)))}, ${text.board.coordinate(coordinateOf(action.placement))}, ${score}`;
    case 'exchange':
      return text.review.exchange(spaced(tileSet, sortTiles(tileSet, action.tiles)));
    case 'challenge':
      return text.review.failedChallenge;
    default:
      return text.review.pass;
  }
}
