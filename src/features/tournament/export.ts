// A tournament as files for other programs.
import { stringify } from 'csv-stringify/sync';
import { zipSync } from 'fflate';
import { makeGcg } from '../../core/notation/make-gcg.js';
import { endingOf, type Game } from '../../core/rules/game.js';
import type { Field, Pairing, Tournament } from './schema.js';
import { FORFEIT_SPREAD, tallyOf } from './standings.js';
import { boardsOf, gameIdOf, namesAt } from './tournament.js';

export interface ExportFile {
  name: string;
  data: Buffer;
}

/** `games` are by id. A record holds every rack, so only those that are over have one. */
export function exportFiles(event: Tournament, games: Map<string, Game>): ExportFile[] {
  const records = boardsOf(event).flatMap((board): [string, Buffer][] => {
    const game = games.get(gameIdOf(event, board));
    const name = `round-${board.round}-board-${board.board}.gcg`;
    return game && endingOf(game) ? [[name, Buffer.from(makeGcg(game))]] : [];
  });
  return [
    { name: 'a.t', data: Buffer.from(makeTsh(event), 'latin1') },
    { name: 'games.csv', data: Buffer.from(makeCsv(event)) },
    ...(records.length > 0
      ? [{ name: 'games.zip', data: Buffer.from(zipSync(Object.fromEntries(records))) }]
      : []),
  ];
}

/** One row for each pairing. The byte-order mark tells a spreadsheet that it is UTF-8. */
export function makeCsv(field: Field): string {
  const rows = boardsOf(field).map((board) => {
    const { result } = board;
    const [first, second] = namesAt(field, board).map((name) => name.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' '));
    const [one, other] = board.players.map((_, seat) => result && tallyOf(result, seat));
    const scores = result && 'scores' in result ? result.scores : [];
    return [
      ...[board.round, board.board, first, second, scores[0], scores[1]],
      ...[result?.type ?? 'playing', one?.wins, other?.wins, one?.spread, other?.spread],
    ].map((value) => (typeof value === 'string' ? withoutFormula(value) : value));
  });
  const columns =
    'round board first second first_score second_score result first_wins second_wins first_spread second_spread';
  // Names are quoted for spreadsheets that split at semicolons.
  return stringify([columns.split(' '), ...rows], { bom: true, quoted_match: /[;']/ });
}

/** The library's own escaping would also turn a negative spread into text. */
const withoutFormula = (text: string): string => text.replace(/(^\s*|;\s*)(?=[=+\-@＝＋－＠])/g, "$1'");

/** A division file of tsh, whose characters are all in Latin-1. */
export function makeTsh(field: Field): string {
  const names = tshNames(field);
  const lines = field.players.map(({ rating, withdrawn }, player) => {
    const rounds = field.rounds.map((pairings) =>
      tshRound(
        pairings.find(({ players }) => players.includes(player)),
        player,
      ),
    );
    // A score's place in the list is its round, so the list stops at the first game that is still open.
    const open = rounds.findIndex(({ score }) => score === undefined);
    const fields = [
      [names[player], rating, ...rounds.map(({ opponent }) => opponent)],
      rounds.slice(0, open < 0 ? undefined : open).map(({ score }) => score),
      ['p12', ...rounds.map(({ turn }) => turn)],
      ...(withdrawn ? [['off', -FORFEIT_SPREAD]] : []),
    ];
    return `${fields.map((values) => values.join(' ')).join('; ')}\n`;
  });
  return lines.join('');
}

function tshRound(
  pairing: Pairing | undefined,
  player: number,
): { opponent: number; turn: number; score?: number } {
  if (!pairing) return { opponent: 0, turn: 0, score: -FORFEIT_SPREAD };
  const { players, result } = pairing;
  const seat = players.indexOf(player);
  if (result && !('scores' in result)) return { opponent: 0, turn: 0, score: tallyOf(result, seat).spread };
  const game = { opponent: players[1 - seat]! + 1, turn: seat + 1 };
  if (!result) return game;
  // tsh works out the spread from the scores, so the winner of a resigned game gets the loser's score plus the spread.
  const { wins, spread, points } = tallyOf(result, seat);
  return { ...game, score: wins === 1 ? result.scores[1 - seat]! + spread : points };
}

/** Names that tsh can read, no two alike. It takes a word of digits for the rating. */
function tshNames({ players }: Field): string[] {
  const isLatin1 = (letter: string): boolean => letter <= '\xff';
  const taken = new Set<string>();
  return players.map(({ name }, player) => {
    const latin1 = [...name.normalize('NFKC')]
      .map((letter) => (isLatin1(letter) ? letter : [...letter.normalize('NFD')].filter(isLatin1).join('')))
      .join('');
    const words = latin1.match(/[\p{L}\d][\p{L}\d'.,_-]*/gu) ?? [];
    let written = words.map((word) => (/\p{L}/u.test(word) ? word : `N${word}`)).join(' ') || 'Player';
    while (written.length < 2 || written === 'Player' || taken.has(written.toLowerCase()))
      written += ` P${player + 1}`;
    taken.add(written.toLowerCase());
    return written;
  });
}
