// The fields of one GCG event, such as `?AEIMRT 8D MARTIEs +72 72`.
import { EMPTY } from '../rules/board.js';
import { BLANK, type TileSet } from '../tilesets/tile-set.js';
import { faultAt, type GcgMove, quoted } from './gcg.js';
import { parseStart } from './move.js';
import { parseRecordedRack, parseRecordedWord, strayIn } from './recorded-tiles.js';

/** What Quackle writes in place of an empty rack. */
const NO_RACK = 'UNKNOWN';

/** An event's move, score and total. These are its last two numbers, as older files list cross-words after them. */
export function parseEvent(
  tileSet: TileSet,
  text: string,
  line: number,
): GcgMove & { rack: string; score: number; total: number } {
  const fields = text.replace(/[−–]/g, '-').trim().split(/\s+/);
  const end = fields.findLastIndex((field) => /\d/.test(field)) + 1;
  const [score = '', total = ''] = fields.slice(0, end).slice(-2);
  if (!/^\+?-?\d{1,6}$/.test(score) || !/^-?\d{1,6}$/.test(total))
    throw faultAt(line, 'an event must end with its score and the total, such as "+16 72"');
  const move = parseAction(tileSet, fields.slice(0, end - 2), line);
  return { ...move, score: Number(score.replace('+', '')) || 0, total: Number(total) || 0 };
}

/** The move after a rack. Only the rack's form is checked: it is often partial, and no score depends on it. */
function parseAction(tileSet: TileSet, fields: string[], line: number): GcgMove & { rack: string } {
  const last = fields.at(-1) ?? '';
  const move = parseNonPlay(tileSet, last, fields.length > 1);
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

function parseNonPlay(tileSet: TileSet, field: string, hasRack: boolean): GcgMove | undefined {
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

function parsePlay(tileSet: TileSet, square: string, word: string, line: number): GcgMove {
  const start = parseStart(square);
  if (!start) throw faultAt(line, `${quoted(square)} is not a square from A1 to O15`);
  const letters = parseRecordedWord(tileSet, word).replace(/\((\p{L}+)\)/gu, (_, down: string) =>
    EMPTY.repeat(down.length),
  );
  if (strayIn(tileSet, letters, EMPTY))
    throw faultAt(line, `${quoted(word)} is not a word of ${tileSet.distribution} tiles`);
  return { type: 'play', placement: { ...start, letters } };
}
