import { hooksOf, wordsIn } from '../lexicon/anagrams.js';
import type { Hooks } from '../lexicon/anagrams.js';
import type { WordLists } from '../lexicon/word-lists.js';
import { parseTiles } from '../notation/typing.js';
import type { Language } from '../rules/game.js';
import { isRefusal } from '../rules/refusal.js';
import type { TileSet } from '../rules/tile-set.js';
import { BLANK, without } from '../rules/tiles.js';
import type { Caller, GameService, Result } from './game-service.js';
import { openRacks, requireHints } from './peeking.js';
import type { Extension } from './repositories.js';
import type { ServerSettingsRepository } from './server-settings.js';
import type { TableRepository } from './table-repository.js';
import { isOver } from './table.js';

export interface FoundWords {
  tileSet: TileSet;
  wordList: string;
  /** Absent for the list of two-letter words, which has no hooks. */
  tiles?: string;
  /** The first of them, longest first. */
  words: ({ word: string } & Hooks)[];
  count: number;
}

export interface WordFinderParts {
  games: Pick<GameService, 'admit'>;
  tables: TableRepository;
  serverSettings: ServerSettingsRepository;
  wordLists: WordLists;
  extensions: Extension[];
}

/** A rack and three tiles on the board. The search runs on the main thread, and 15 can take a third of a second. */
const MAX_TILES = 10;
const MAX_BLANKS = 2;
const MAX_WORDS = 80;

/** Finds anagrams, where that gives no player an unfair start. */
export class WordFinder {
  constructor(private readonly parts: WordFinderParts) {}

  /** `typed` is some tiles, or `2`. The language is that of the game here, or else the server's, unless it is given. */
  async find(caller: Caller, typed: string, asked?: Language): Result<FoundWords> {
    const { games, tables, serverSettings, wordLists, extensions } = this.parts;
    const { channel } = caller;
    const flooding = await games.admit(caller, 'hint');
    if (flooding) return flooding;
    const [table, server] = await Promise.all([tables.find(channel), serverSettings.get(channel.guildId)]);
    const running = table && !isOver(table) ? table.game : undefined;
    const language = asked ?? running?.settings.language ?? server.language ?? 'en';
    const list = requireHints(table) ?? (await wordLists.get(language));
    if (isRefusal(list)) return list;

    const { lexicon, name: wordList } = list;
    const { tileSet } = lexicon;
    const vocabulary = server.familyFriendly ? 'polite' : 'all';
    if (typed.trim() === '2') {
      const words = wordsIn(lexicon, BLANK.repeat(2), vocabulary).map((word) => ({
        word,
        front: '',
        back: '',
      }));
      return { tileSet, wordList, words, count: words.length };
    }

    const tiles = parseTiles({ tileSet, rack: '' }, typed);
    if (isRefusal(tiles)) return tiles;
    if (tiles.length < 2 || tiles.length > MAX_TILES || blanksIn(tiles) > MAX_BLANKS)
      return { refused: 'bad-anagram', letters: MAX_TILES, blanks: MAX_BLANKS };
    const racks = await openRacks(extensions, channel.guildId, language);
    if (racks.some((rack) => givesAway(tiles, rack))) return { refused: 'open-rack' };
    const all = wordsIn(lexicon, tiles, vocabulary);
    const words = all.slice(0, MAX_WORDS).map((word) => ({ word, ...hooksOf(lexicon, word, vocabulary) }));
    return { tileSet, wordList, tiles, words, count: all.length };
  }
}

const blanksIn = (tiles: string): number => tiles.split(BLANK).length - 1;

/** Whether the tiles stand for all but one of a rack's, since adding or dropping a letter is no disguise. */
function givesAway(tiles: string, rack: string): boolean {
  const lacking = without(rack.replaceAll(BLANK, ''), tiles).length - blanksIn(tiles);
  return tiles.length >= rack.length - 1 && lacking <= 1;
}
