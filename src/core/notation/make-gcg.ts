import { endingOf, type Game, nameAt, type Player } from '../rules/game.js';
import { makeStart } from '../rules/placement.js';
import { racksAt } from '../rules/racks.js';
import { scoreSheet, type SheetLine } from '../rules/score-sheet.js';
import { viewOf } from '../rules/view.js';
import { allTilesOf, spellTiles } from '../tilesets/tile-set.js';
import { lexiconName, SHORT_BAG } from './gcg.js';
import { makeGcgTiles } from './recorded-tiles.js';

/** The record of a game. It holds every rack, so it is only for one that is over. */
export function makeGcg(game: Game): string {
  const lexicon = lexiconName(game.settings.wordList);
  const nicks = nicksOf(game.players);
  const bag =
    game.settings.length === 'short' ? `, ${SHORT_BAG} of ${allTilesOf(game.tileSet).length} tiles` : '';
  const lines = [
    '#character-encoding UTF-8',
    ...(lexicon ? [`#lexicon ${lexicon}`] : []),
    // Always named, because a host may call a list anything.
    `#tile-distribution ${game.tileSet.distribution.toLowerCase()}`,
    ...game.players.map(
      ({ name }, seat) => `#player${seat + 1} ${nicks[seat]} ${oneLine(name) || nicks[seat]}`,
    ),
    `#description Played with Tripleword, under ${game.settings.rules ?? 'casual'} rules${bag}`,
    ...scoreSheet(viewOf(game)).flatMap((entry) => [
      ...linesFor(game, entry, nicks[entry.seat] ?? ''),
      ...notesOn(game, entry),
    ]),
    ...unfinishedLines(game),
  ];
  return `${lines.join('\n')}\n`;
}

const oneLine = (name: string): string => name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();

/** Letters and digits only, and numbered if any two would be the same. */
function nicksOf(players: Player[]): string[] {
  const nicks = players.map(
    ({ name }) =>
      name
        .normalize('NFKC')
        .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
        ?.join('_') ?? 'player',
  );
  return new Set(nicks).size === nicks.length ? nicks : nicks.map((nick, seat) => `${nick}_${seat + 1}`);
}

function linesFor(game: Game, entry: SheetLine, nick: string): string[] {
  const { seat, index, points, total, via } = entry;
  const written = (tiles = ''): string => makeGcgTiles(game.tileSet, tiles);
  // An empty rack keeps the space on each side of it, which Macondo needs.
  const rack = written(racksAt(game, index)[seat]);
  const gain = (action: string): string => `>${nick}: ${action} +${points} ${total}`;
  const loss = (action: string): string => `>${nick}: ${action} -${-points} ${total}`;
  const note = (text: string): string => `#note ${nick} ${text}.`;
  const holder = (at: number): string => oneLine(nameAt(viewOf(game), seat, at));
  switch (entry.type) {
    case 'play':
      return [gain(`${rack} ${makeStart(entry.placement)} ${written(entry.placement.letters)}`)];
    case 'exchange':
      return [gain(`${rack} -${written(game.log[index]?.exchanged) || entry.count}`)];
    case 'pass':
      return [gain(`${rack} -`), ...(via === 'timer' ? [note('ran out of time')] : [])];
    case 'lost-turn':
      return [gain(`${rack} -`), note('lost the turn by challenging a valid play')];
    case 'withdrawal':
      return [loss(`${rack} --`)];
    case 'bonus':
      return [gain(`${rack} (challenge)`)];
    case 'resign':
      return [
        note(
          `${via === 'timer' || via === 'claim' ? 'ran out of time and ' : ''}resigned, holding ${rack || 'no tiles'}`,
        ),
      ];
    case 'takeover':
      return [`#note ${holder(index)} took the seat of ${holder(index - 1)}.`];
    case 'out':
      return [gain(`(${written(entry.tiles)})`)];
    case 'left':
      return [loss(`${written(entry.tiles)} (${written(entry.tiles)})`)];
    case 'overtime':
      return [loss(`${rack} (time)`)];
  }
}

function notesOn({ tileSet }: Game, { allowed = [], isRetaken }: SheetLine): string[] {
  return [
    ...(isRetaken ? ['#note This turn was taken back, and then taken again.'] : []),
    ...allowed.map((word) => `#note The players allowed ${spellTiles(tileSet, word).toUpperCase()}.`),
  ];
}

/** The final racks of a game that stopped before its natural end. */
function unfinishedLines(game: Game): string[] {
  const { reason, racks = [] } = endingOf(game) ?? {};
  if (reason === 'out' || reason === 'stalemate') return [];
  return [
    ...(reason === 'abandoned' ? ['#note The game was abandoned.'] : []),
    ...racks.flatMap((rack, seat) => (rack ? `#rack${seat + 1} ${makeGcgTiles(game.tileSet, rack)}` : [])),
  ];
}
