import type { ButtonBuilder } from '@discordjs/builders';
import type { Action } from '../../core/rules/act.js';
import type { Seat } from '../../core/rules/game.js';
import { type LaidTile, laidTiles } from '../../core/rules/placement.js';
import { spaced } from '../../core/rules/tiles.js';
import type { Context } from '../../platform/discord/command.js';
import { button, row } from '../../platform/discord/components.js';
import { bold, code, lines, smallPrint } from '../../platform/discord/markdown.js';
import { ACCENT, type Message, paginate, type Picture, truncate } from '../../platform/discord/message.js';
import { scoreChart, squareOf } from '../../platform/images/score-chart.js';
import { type Locale, localeOf } from '../../platform/locales/locale.js';
import { sentences } from '../../platform/locales/markup.js';
import { describeMade, describeMove, describeVerdict, percent } from './describe.js';
import { chanceChart } from './images/chance-chart.js';
import { comparisonImage } from './images/comparison-image.js';
import type { Messages } from './messages/index.js';
import { chancesOf, type JudgedTurn, keyTurns, type Review, summaryOf, totalsOf } from './review.js';

/** A file's nicknames may be of any length. */
const MAX_NAME = 32;

/** The text of a summary, under a line that says how far the review has got. */
export function summaryText(text: Messages, review: Review, status?: string): string {
  const { isDeep, names, turns, wordList } = review;
  const unjudged = turns.filter(({ verdict }) => verdict.type === 'unjudged').length;
  return lines(
    status,
    ...names.map((_, seat) => describeSeat(text, review, seat)),
    turns.length === 0 && text.review.empty,
    isDeep && unjudged < turns.length && keyTurns(review).length === 0 && text.review.noMistakes,
    unjudged > 0 && text.review.notJudged(unjudged),
    smallPrint(text.review.key(wordList)),
  );
}

/** How each player did, the chart, and the turns that decided the game. */
export async function summaryMessage(
  { text, plainText, locale }: Pick<Context<Messages>, 'text' | 'plainText' | 'locale'>,
  review: Review,
  { status, mayAttach, hasWeb }: { status?: string; mayAttach: boolean; hasWeb: boolean },
): Promise<Message> {
  const { id, isDeep, names, turns } = review;
  const decisive = keyTurns(review);
  const content = summaryText(text, review, status);
  if (turns.length === 0) return { content };
  const hasChances = names.length > 1 && turns.length > 1;
  const message = {
    content,
    embeds: decisive.map((turn) => ({
      description: describeTurn(text, review, turn, ['🟨', '🟩']),
      color: ACCENT,
    })),
    rows: [
      row(
        // The deep review would overwrite a page that took the place of a first look.
        button(text.review.allTurns, isDeep ? ['review', id, 0] : ['review', id, 0, 'apart']),
        hasWeb && isDeep && button(text.review.stepThrough, ['review-web', id]),
      ),
    ],
  };
  if (!mayAttach) return message;
  return {
    ...message,
    footer: hasChances ? smallPrint(text.review.chartKey) : undefined,
    picture: await (hasChances ? chancePicture(text, review, decisive) : scorePicture(text, review)),
    embedPictures: await Promise.all(
      decisive.map((turn) => comparisonPicture(plainText, turn, localeOf(locale))),
    ),
  };
}

/** One page of turns, counted from 0. */
export async function turnsMessage(
  text: Messages,
  review: Review,
  wanted: number,
  mayAttach: boolean,
): Promise<Message> {
  const { id, isDeep, names, turns } = review;
  const pages = paginate(
    turns.map((turn) => describeTurn(text, review, turn)),
    '\n\n',
  );
  const page = pages[wanted] ? wanted : 0;
  const footer = pages.length > 1 ? { text: text.review.page(page + 1, pages.length) } : undefined;
  const turnTo = (label: string, other: number): ButtonBuilder | false =>
    other in pages && button(label, ['review', id, other]);
  return {
    content: lines(
      !isDeep && text.review.firstLook,
      ...names.map((_, seat) => describeSeat(text, review, seat)),
    ),
    embeds: [{ description: pages[page] ?? text.review.empty, color: ACCENT, footer }],
    rows: [
      row(
        turnTo(text.buttons.earlierTurns, page - 1),
        turnTo(text.buttons.laterTurns, page + 1),
        button(text.review.toSummary, ['review-summary', id]),
      ),
    ],
    picture: mayAttach ? await scorePicture(text, review) : undefined,
  };
}

const shownName = (text: Messages, { names, levels }: Review, seat: Seat, name = names[seat] ?? ''): string =>
  truncate(text.events.playerName({ name, level: levels?.[seat] ?? undefined }), MAX_NAME);

function describeSeat(text: Messages, review: Review, seat: Seat): string {
  const { turns, mistakes, missedBingos } = summaryOf(review, seat);
  const trophy = review.winners.includes(seat) ? ' 🏆' : '';
  return lines(
    `${squareOf(seat)} ${seat + 1} ${bold(shownName(text, review, seat))}: **${review.scores[seat]}**${trophy}`,
    review.isDeep && turns > 0 && text.review.summary(mistakes, turns, missedBingos),
  );
}

/** `marks` are the colours that the two moves have in a picture. */
function describeTurn(text: Messages, review: Review, turn: JudgedTurn, marks: string[] = []): string {
  const { number, name, position, verdict } = turn;
  const { seat, rack, tileSet } = position;
  const [judgement, explanation] = describeVerdict(text, position, verdict);
  return lines(
    sentences(
      squareOf(seat),
      text.review.turn(number, shownName(text, review, seat, name)),
      rack && code(spaced(tileSet, rack)),
    ),
    sentences(marks[0], describeMade(text, turn)),
    sentences(marks[1], judgement),
    explanation,
  );
}

async function comparisonPicture(plainText: Messages, turn: JudgedTurn, locale: Locale): Promise<Picture> {
  const { position, verdict } = turn;
  const better = verdict.type === 'loss' ? verdict.better : turn;
  const laid = (action: Action): LaidTile[] => (action.type === 'play' ? laidTiles(action.placement) : []);
  return {
    png: await comparisonImage(position, laid(turn.action), laid(better.action), locale),
    alt: plainText.review.comparison(
      describeMove(plainText, position, turn),
      describeMove(plainText, position, better),
    ),
  };
}

async function chancePicture(text: Messages, review: Review, decisive: JudgedTurn[]): Promise<Picture> {
  const chances = chancesOf(review);
  const lineOf = (seat: Seat): string =>
    text.review.chanceLine(
      seat + 1,
      chances.map((all) => percent(all[seat] ?? 0)),
    );
  return {
    png: await chanceChart(
      chances,
      decisive.map(({ number }) => number),
    ),
    alt: lines(text.review.chanceChart, ...review.names.map((_, seat) => lineOf(seat))),
  };
}

async function scorePicture(text: Messages, review: Review): Promise<Picture> {
  const series = totalsOf(review);
  return {
    png: await scoreChart(series, text.review.turnsAxis),
    alt: lines(
      text.review.chart(review.scores),
      ...series.map((totals, seat) => text.review.chartLine(seat + 1, totals)),
    ),
  };
}
