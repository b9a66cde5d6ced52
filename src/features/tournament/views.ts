import { isKnown } from '../../core/rules/game.js';
import { signed } from '../../core/rules/score-sheet.js';
import { TILE_SETS } from '../../core/tilesets/index.js';
import { spellTiles } from '../../core/tilesets/tile-set.js';
import { button, cancelButton, type ComponentId, row } from '../../platform/discord/components.js';
import { bold, escape, lines, smallPrint } from '../../platform/discord/markdown.js';
import { type Message, truncate } from '../../platform/discord/message.js';
import { sentences } from '../../platform/locales/markup.js';
import type { Messages } from './messages/index.js';
import { type Page, pageOf, type PairingsPage, pairingsPage } from './pages.js';
import type { GameResult, Notice, Tournament } from './schema.js';
import { highsOf, type Standing, standingsOf, tallyOf } from './standings.js';
import {
  activePlayers,
  type Board,
  boardAt,
  BREAK,
  gameIdOf,
  hasBegun,
  isLive,
  MINUTES_TO_SHOW_UP,
  namesAt,
} from './tournament.js';

const MAX_NAME = 20;
const MAX_THREAD_NAME = 100;
const NAMES_ON_CARD = 24;
const MEDALS = ['🥇', '🥈', '🥉'];

const short = (name: string): string => truncate(name, MAX_NAME);
const nameOf = ({ players }: Tournament, player: number): string => short(players[player]!.name);

export function cardMessage({ tournament: text }: Messages, event: Tournament): Message {
  const { id, settings, plannedRounds, isOver } = event;
  const active = activePlayers(event);
  const names = active.slice(0, NAMES_ON_CARD).map((player) => escape(nameOf(event, player)));
  const { timer, rules = 'casual' } = settings;
  const terms = [
    text.formats[event.format],
    plannedRounds && text.rounds(plannedRounds),
    timer ? text.timers[timer.kind](timer.minutes) : text.noTimer,
    text.rules[rules],
    settings.length === 'short' && text.shortGames,
    text.words(settings.language, settings.wordList),
  ];
  return {
    content: lines(
      `🏆 ${bold(event.name)}`,
      terms.filter(Boolean).join(' · '),
      sentences(
        text.players(active.length),
        names.join(', ') + (active.length > names.length ? ', …' : ''),
      ).trim(),
      smallPrint(isOver ? text.isOver : hasBegun(event) ? text.hasBegun : text.howToEnter),
    ),
    rows: isOver
      ? []
      : [
          row(
            button(text.enter, ['event-enter', id], 'Success'),
            button(text.withdraw, ['event-withdraw', id]),
          ),
        ],
  };
}

export const withdrawQuestion = (text: Messages, { id }: Tournament): Message => ({
  content: text.organising.askWithdraw,
  rows: [row(button(text.tournament.withdraw, ['event-withdraw', id, 'sure'], 'Danger'), cancelButton(text))],
});

/** A member who is not on the page is shown their own line below it. */
export function standingsMessage(text: Messages, event: Tournament, wanted = 1, userId?: string): Message {
  const standings = standingsOf(event);
  const page = pageOf(standings, wanted);
  const own = standings.find(
    (each) => event.players[each.player]!.id === userId && !page.items.includes(each),
  );
  const line = (standing: Standing): string => `\`${standing.place}\` ${standingLine(text, event, standing)}`;
  return {
    content: lines(
      text.tournament.standings(event.name),
      ...page.items.map(line),
      own && `…\n${line(own)}`,
      smallPrint(standings.length > 0 ? text.tournament.legend : text.tournament.players(0)),
    ),
    ...paging(text, page, ['event-standings', event.id]),
  };
}

function standingLine({ tournament: text }: Messages, event: Tournament, standing: Standing): string {
  const { player, wins, losses, spread } = standing;
  const games = (count: number): string => String(count).replace(/^0?\.5$|\.5$/, '½');
  const record = `${bold(nameOf(event, player))} · ${games(wins)}–${games(losses)} · ${signed(spread)}`;
  return sentences(record, event.players[player]!.withdrawn && `(${text.withdrawn})`);
}

export function pairingsMessage(text: Messages, page: PairingsPage): Message {
  const { event, round, items, liveScores } = page;
  const line = (board: Board, index: number): string =>
    lines(
      !round && board.round !== items[index - 1]?.round && smallPrint(text.tournament.round(board.round)),
      pairingLine(text, event, board, board.result, liveScores?.get(gameIdOf(event, board))),
      board.thread && smallPrint(`<#${board.thread.id}>`),
    );
  return {
    content: lines(
      round
        ? text.tournament.pairings(event.name, round, event.plannedRounds!)
        : text.tournament.allGames(event.name),
      ...items.map(line),
    ),
    ...paging(text, page, ['event-pairings', event.id, round ?? 0]),
  };
}

/** The winner is in bold. */
function pairingLine(
  { tournament: text }: Messages,
  event: Tournament,
  board: Board,
  result?: GameResult,
  live?: number[],
): string {
  const [first = '', second = ''] = namesAt(event, board).map((name, seat) =>
    (result && tallyOf(result, seat).wins === 1 ? bold : escape)(short(name)),
  );
  if (board.players.length === 1)
    return sentences(text.bye(first), result?.type === 'void' && `(${text.results.void})`);
  const scores = result && 'scores' in result ? result.scores : live;
  const note = result ? result.type !== 'played' && text.results[result.type] : live && text.playing;
  const between = scores ? scores.map((score) => String(score).replace('-', '−')).join('–') : text.versus;
  return sentences(first, between, second, note && `(${note})`);
}

function paging(
  { tournament: text }: Messages,
  { page, pages }: Page<unknown>,
  id: ComponentId,
): Partial<Message> {
  if (pages === 1) return {};
  const turn = (label: string, to: number): ReturnType<typeof button> =>
    button(label, [...id, to]).setDisabled(to < 1 || to > pages);
  return {
    footer: smallPrint(text.page(page, pages)),
    rows: [row(turn(text.previous, page - 1), turn(text.next, page + 1))],
  };
}

function podiumMessage(text: Messages, event: Tournament): Message {
  const { tournament } = text;
  if (!hasBegun(event)) return { content: tournament.cancelled(event.name) };
  const { game, word } = highsOf(event);
  const medallists = standingsOf(event).filter(
    ({ player, place, wins }) => place <= MEDALS.length && wins > 0 && !event.players[player]!.banned,
  );
  const tileSet = TILE_SETS[event.settings.language];
  return {
    content: lines(
      `🏆 ${tournament.over(event.name)}`,
      ...pageOf(medallists).items.map(
        (each) => `${MEDALS[each.place - 1]} ${standingLine(text, event, each)}`,
      ),
      game && tournament.highGame(nameOf(event, game.player), game.score),
      word &&
        tournament.highWord(
          nameOf(event, word.player),
          spellTiles(tileSet, word.word).toUpperCase(),
          word.score,
        ),
      smallPrint(tournament.howToExport),
    ),
    rows: [row(button(tournament.allStandings, ['event-standings', event.id, 1]))],
  };
}

export function noticeMessage(text: Messages, event: Tournament, notice: Notice): Message {
  const { tournament } = text;
  switch (notice.type) {
    case 'podium':
      return podiumMessage(text, event);
    case 'pairings':
      return pairingsMessage(text, pairingsPage(event, isLive(event) ? notice.round : undefined));
    case 'standings': {
      const { content, ...rest } = standingsMessage(text, event);
      const next =
        event.breakFrom !== undefined &&
        tournament.nextRound(event.rounds.length + 1, event.breakFrom + BREAK);
      return { ...rest, content: lines(content, next) };
    }
    case 'no-threads':
      return { content: tournament.noThreads };
    case 'joined':
    case 'left':
      return { content: tournament[notice.type](nameOf(event, notice.player)) };
    case 'abandoned':
    case 'voided':
    case 'restarted': {
      const [first = '', second = ''] = namesAt(event, boardAt(event, notice)!);
      return { content: tournament[notice.type](notice.round, first, second) };
    }
    case 'result': {
      const line = (result: GameResult): string => pairingLine(text, event, boardAt(event, notice)!, result);
      return {
        content: lines(
          tournament.resultBy(notice.by.name, notice.round, line(notice.result)),
          notice.previous && smallPrint(tournament.resultWas(line(notice.previous))),
        ),
      };
    }
  }
}

/** A thread's name is plain text. */
export function threadName({ tournament: text }: Messages, event: Tournament, board: Board): string {
  const names = namesAt(event, board).map((name) => name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ''));
  return truncate(`${text.round(board.round)}: ${names.join(` ${text.versus} `)}`, MAX_THREAD_NAME);
}

/** It mentions both players, which also adds them to the thread. */
export function threadGreeting({ tournament: text }: Messages, event: Tournament, board: Board): Message {
  const players = board.players.map((player) => event.players[player]!);
  const [first = '', second = ''] = players.map(({ id }) => `<@${id}>`);
  return {
    content: lines(
      text.greeting(event.name, board.round, first, second),
      isLive(event) && smallPrint(text.showUp(MINUTES_TO_SHOW_UP)),
    ),
    pings: players.filter(isKnown).map(({ id }) => id),
  };
}

export const stoppedMessage = (text: Messages, event: Tournament, board: Board): Message => ({
  content: text.tournament.stopped(pairingLine(text, event, board, board.result)),
});
