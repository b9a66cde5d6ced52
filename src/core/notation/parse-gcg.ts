import { InputError } from '../input-error.js';
import { EMPTY } from '../rules/board.js';
import type { Seat } from '../rules/game.js';
import type { Placement } from '../rules/placement.js';
import { UNDECODED } from '../text-file.js';
import { TILE_SETS } from '../tilesets/index.js';
import { BLANK, type TileSet } from '../tilesets/tile-set.js';
import { parseStart } from './move.js';
import { NO_RACK, parseRecordedRack, parseRecordedWord, strayIn, tileSetNamed } from './recorded-tiles.js';

type Move =
  /** A play as written, which may spell out tiles that are already down. */
  | { type: 'play'; placement: Placement }
  | { type: 'out' | 'left'; tiles: string }
  /** `exchanged` is absent for a pass, and empty if only the number of tiles is given. */
  | { type: 'scoreless'; exchanged?: string }
  | { type: 'withdrawal' | 'bonus' | 'overtime' };

/** `rack` is as much of it as is written. */
export type GcgEvent = Move & { rack: string; line: number; seat: Seat; score: number; total: number };

export interface Gcg {
  tileSet: TileSet;
  nicks: string[];
  events: GcgEvent[];
}

const MAX_QUOTED = 40;
/** For each pragma that can change the scoring, the values that do not. */
const STANDARD = new Map([
  ['#game-type', /^(classic)?$/i],
  ['#board-layout', /^(crosswordgame|standard(15)?)?$/i],
]);
const PROSE = /^#(note|description|title)/i;

/** An error at a line. If the cause quotes text that could not be decoded, that is the likely fault. */
export function faultAt(line: number, cause: string): InputError {
  const mend = cause.includes(UNDECODED) ? ' Save the file as UTF-8.' : '';
  return new InputError(`Line ${line}: ${cause}.${mend}`);
}

/** Text with its accents composed, piece by piece: `normalize` takes quadratic time over a run of accents. */
const composed = (text: string): string => text.replace(/\S{1,100}/gu, (piece) => piece.normalize());

const quoted = (text: string): string =>
  JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);

/** Reads a record, and throws an `InputError` that names the first line that makes no sense. */
export function parseGcg(text: string): Gcg {
  const nicks: string[] = [];
  const events: GcgEvent[] = [];
  const lines = composed(text)
    .split('\n')
    .map((raw) => raw.replace(/[\u200b\u2060]/g, '').trim());
  const tileSet = tileSetIn(lines);
  let inProse = false;
  for (const [index, content] of lines.entries()) {
    const line = index + 1;
    const [, nick, fields = ''] = /^>\s*(\S+)\s*:(.*)$/s.exec(content) ?? [];
    if (nick !== undefined) {
      if (!nicks.includes(nick)) throw faultAt(line, `no #player line names ${quoted(nick)}`);
      events.push({ ...parseEvent(tileSet, fields, line), line, seat: nicks.indexOf(nick) });
      inProse = false;
    } else if (content.startsWith('#')) {
      readPragma(content, line, nicks);
      inProse = PROSE.test(content) || (inProse && !/^#(player|rack)/i.test(content));
    } else if (content && (!inProse || nicks.includes(/^>(\S+) /.exec(content)?.[1] ?? ''))) {
      throw faultAt(
        line,
        `${quoted(content)} is neither a #pragma nor an event such as ">nick: RACK 8D WORD +16 16"`,
      );
    }
  }
  const missing = nicks.length === 0 ? 0 : nicks.findIndex((nick) => nick === undefined);
  if (missing >= 0) throw faultAt(1, `a game record needs a #player${missing + 1} line, and this has none`);
  return { tileSet, nicks, events };
}

/** The set that a record names, or else the one that its word list is for. With neither it is English. */
function tileSetIn(lines: string[]): TileSet {
  const indexOf = (pragma: RegExp): number => lines.findIndex((line) => pragma.test(line));
  const valueAt = (index: number): string => lines[index]?.replace(/^\S+\s+/, '') ?? '';
  const index = indexOf(/^#tile-distribution\s/i);
  if (index < 0) {
    const lexicon = valueAt(indexOf(/^#lexicon\s/i)).toUpperCase();
    const isFor = ({ lexicons }: TileSet): boolean => lexicons.some((start) => lexicon.startsWith(start));
    return Object.values(TILE_SETS).find(isFor) ?? TILE_SETS.en;
  }
  const tileSet = tileSetNamed(valueAt(index));
  if (tileSet) return tileSet;
  const known = Object.values(TILE_SETS).map(({ distribution }) => distribution);
  throw faultAt(
    index + 1,
    `#tile-distribution is ${quoted(valueAt(index))}, and only these can be scored: ${known.join(', ')}`,
  );
}

function readPragma(content: string, line: number, nicks: string[]): void {
  const [first = '', ...values] = content.split(/\s+/);
  const name = first.toLowerCase();
  const value = values.join(' ');
  if (STANDARD.get(name)?.test(value) === false)
    throw faultAt(line, `${name} is ${quoted(value)}, and only the standard game can be scored`);
  if (!/^#player\d+$/.test(name)) return;

  const [nick] = values;
  const seat = Number(name.at(-1)) - 1;
  if (!/^#player[1-4]$/.test(name)) throw faultAt(line, 'players are numbered from 1 to 4');
  if (!nick) throw faultAt(line, `${name} has no nickname`);
  if (nicks[seat]) throw faultAt(line, `${name} is named twice; a file holds one game`);
  if (nicks.includes(nick)) throw faultAt(line, `two players are called ${quoted(nick)}`);
  nicks[seat] = nick;
}

/** An event's move, score and total. These are its last two numbers, as older files list cross-words after them. */
function parseEvent(
  tileSet: TileSet,
  text: string,
  line: number,
): Move & { rack: string; score: number; total: number } {
  const fields = text.replace(/[−–]/g, '-').trim().split(/\s+/);
  const end = fields.findLastIndex((field) => /\d/.test(field)) + 1;
  const [score = '', total = ''] = fields.slice(0, end).slice(-2);
  if (!/^\+?-?\d{1,6}$/.test(score) || !/^-?\d{1,6}$/.test(total))
    throw faultAt(line, 'an event must end with its score and the total, such as "+16 72"');
  const move = parseAction(tileSet, fields.slice(0, end - 2), line);
  return { ...move, score: Number(score.replace('+', '')) || 0, total: Number(total) || 0 };
}

/** The move after a rack. Only the rack's form is checked: it is often partial, and no score depends on it. */
function parseAction(tileSet: TileSet, fields: string[], line: number): Move & { rack: string } {
  const last = fields.at(-1) ?? '';
  const move = parseSingle(tileSet, last, fields.length > 1);
  const rack = fields.slice(0, move ? -1 : -2).join(' ');
  if (!move && fields.length < 2) throw faultAt(line, `${quoted(last)} is not a move`);
  const action = move ?? parsePlay(tileSet, fields.at(-2) ?? '', last, line);
  if (rack !== NO_RACK && strayIn(tileSet, parseRecordedRack(tileSet, rack), '?_'))
    throw faultAt(line, `${quoted(rack)} is not a rack of ${tileSet.distribution} tiles`);
  return {
    ...action,
    rack: rack === NO_RACK ? '' : parseRecordedRack(tileSet, rack).toUpperCase().replaceAll('_', BLANK),
  };
}

function parseSingle(tileSet: TileSet, field: string, hasRack: boolean): Move | undefined {
  const action = parseRecordedRack(tileSet, field).toUpperCase();
  const areTiles = !strayIn(tileSet, action, '?()-');
  if (action === '--') return { type: 'withdrawal' };
  if (/^-[1-9]$/.test(action)) return { type: 'scoreless', exchanged: '' };
  if (/^-0?$/.test(action)) return { type: 'scoreless' };
  if (areTiles && /^-[\p{L}?]*$/u.test(action)) return { type: 'scoreless', exchanged: action.slice(1) };
  // In capitals, (TIME) is four tiles.
  if (/^\([Tt]ime\)$/.test(field)) return { type: 'overtime' };
  if (action === '(CHALLENGE)') return { type: 'bonus' };
  const [, tiles] = /^\(([\p{L}?]+)\)$/u.exec(action) ?? [];
  return tiles && areTiles ? { type: hasRack ? 'left' : 'out', tiles } : undefined;
}

function parsePlay(tileSet: TileSet, square: string, word: string, line: number): Move {
  const start = parseStart(square);
  if (!start) throw faultAt(line, `${quoted(square)} is not a square from A1 to O15`);
  const letters = parseRecordedWord(tileSet, word).replace(/\((\p{L}+)\)/gu, (_, down: string) =>
    EMPTY.repeat(down.length),
  );
  if (strayIn(tileSet, letters, EMPTY))
    throw faultAt(line, `${quoted(word)} is not a word of ${tileSet.distribution} tiles`);
  return { type: 'play', placement: { ...start, letters } };
}
