import { isomorphicDecode, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../input-error.js';
import type { Seat } from '../rules/game.js';
import { decodeText, MEGABYTE } from '../text-file.js';
import { tileSetOf } from '../tilesets/index.js';
import type { Language } from '../tilesets/tile-set.js';
import { parseEvent } from './gcg-event.js';
import { declaredLanguage, inferredLanguage } from './gcg-tile-set.js';
import { faultAt, type Gcg, quoted, SHORT_BAG } from './gcg.js';

export type { Gcg, GcgEvent } from './gcg.js';

export const MAX_RECORD_BYTES = MEGABYTE;
/** More than the rules allow in a game, even if four players pass as often as they may. */
const MAX_EVENTS = 2000;
const MAX_EVENT_LENGTH = 1000;

/** For each pragma that can change the scoring, the values that do not. */
const STANDARD = new Map([
  ['#game-type', /^(classic)?$/i],
  ['#board-layout', /^(crosswordgame|standard(15)?)?$/i],
]);
const PROSE = /^#(note|description|title)/i;

const SHORT_GAME = new RegExp(`^#description\\s+Played with Tripleword\\b.*${SHORT_BAG}`, 'i');

/** An event whose fields are not read yet, as their meaning depends on the tile set. */
interface EventLine {
  line: number;
  seat: Seat;
  fields: string;
}

/**
 * Reads a record, and throws an `InputError` that names a line that makes no sense. Give a file as bytes, so that its
 * `#character-encoding` is obeyed. `language` overrides the tile set that it names or that its scores suggest.
 */
export function parseGcg(source: Uint8Array | string, language?: Language): Gcg {
  if (source.length > MAX_RECORD_BYTES)
    throw new InputError(`The record is over the limit of ${MAX_RECORD_BYTES / MEGABYTE} MB.`);
  const lines = composed(typeof source === 'string' ? source : decodeRecord(source))
    .split('\n')
    .map((raw) => raw.replace(/[\u200b\u2060]/g, '').trim());
  const named = language ?? declaredLanguage(lines);
  const { nicks, eventLines } = readLines(lines);
  const lexicon = lines.map((line) => /^#lexicon\s+(.+)/i.exec(line)?.[1]).find(Boolean);
  const length = lines.some((line) => SHORT_GAME.test(line)) ? 'short' : 'full';

  function readIn(language: Language): Gcg {
    const tileSet = tileSetOf({ language, length });
    const events = eventLines.map(({ line, seat, fields }) => ({
      ...parseEvent(tileSet, fields, line),
      line,
      seat,
    }));
    return { tileSet, nicks, events, ...(lexicon && { lexicon }) };
  }
  return readIn(named ?? inferredLanguage(readIn));
}

/** A byte-order mark outranks the pragma, since it comes from the editor that last saved the file. */
function decodeRecord(bytes: Uint8Array): string {
  const [, label = 'utf-8'] =
    /^[ \t\xa0]*#character-encoding[ \t\xa0]+([!-~]+)/im.exec(isomorphicDecode(bytes)) ?? [];
  const encoding = normalizeEncoding(label) ?? '';
  if (encoding === 'utf-8') return decodeText(bytes);
  if (!/^(iso-8859|windows)-/.test(encoding))
    throw new InputError(
      `#character-encoding is ${quoted(label)}. Save the file as UTF-8, and declare that.`,
    );
  return decodeText(new TextEncoder().encode(legacyHookDecode(bytes, encoding)));
}

/** Text with its accents composed, piece by piece: `normalize` takes quadratic time over a run of accents. */
const composed = (text: string): string => text.replace(/\S{1,100}/gu, (piece) => piece.normalize());

function readLines(lines: string[]): { nicks: string[]; eventLines: EventLine[] } {
  const nicks: string[] = [];
  const eventLines: EventLine[] = [];
  let inProse = false;
  for (const [index, content] of lines.entries()) {
    const line = index + 1;
    const [, nick, fields = ''] = /^>\s*(\S+)\s*:(.*)$/s.exec(content) ?? [];
    if (nick !== undefined) {
      if (!nicks.includes(nick)) throw faultAt(line, `no #player line names ${quoted(nick)}`);
      if (eventLines.length === MAX_EVENTS)
        throw faultAt(line, `a record may hold at most ${MAX_EVENTS} events`);
      if (fields.length > MAX_EVENT_LENGTH)
        throw faultAt(line, `an event may have at most ${MAX_EVENT_LENGTH} characters`);
      eventLines.push({ line, seat: nicks.indexOf(nick), fields });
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
  return { nicks, eventLines };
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
