import { type Hooks, hooksOf, wordsIn } from '../../core/lexicon/anagrams.js';
import { parseTiles } from '../../core/notation/typing.js';
import type { Language } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { BLANK, without } from '../../core/rules/tiles.js';
import type { TileSet } from '../../core/tilesets/tile-set.js';
import { type Caller, memberOf } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import { SEARCHES } from '../../platform/rate-limits.js';
import type { PlayFeature } from '../play/index.js';
import { openPositions, requireHintsAllowed } from '../play/lookup-rules.js';
import type { Result } from './messages/index.js';

export interface FoundWords {
  tileSet: TileSet;
  wordList: string;
  /** Absent for the list of two-letter words, which has no hooks. */
  tiles?: string;
  /** The first of them, longest first. */
  words: ({ word: string } & Hooks)[];
  count: number;
}

/** Capped, because this search blocks the event loop. */
const MAX_TILES = 10;
const MAX_BLANKS = 2;
const MAX_WORDS = 80;

/** Finds anagrams, where that gives no player an unfair start. */
export class WordFinder {
  constructor(
    private readonly platform: Platform,
    private readonly play: PlayFeature,
  ) {}

  /** `typed` is some tiles, or `2`. The language is that of the game here, or else the server's, unless it is given. */
  async find(caller: Caller, typed: string, language?: Language): Result<FoundWords> {
    const { tables, serverSettings, services } = this.play;
    const { checkRateLimit, wordLists } = this.platform;
    const { channel } = caller;
    const flooding = await checkRateLimit(caller, SEARCHES);
    if (flooding) return flooding;
    const [table, server] = await Promise.all([tables.find(channel), serverSettings.get(channel.guildId)]);
    const list =
      requireHintsAllowed(table) ?? (await wordLists.get(await services.games.listIn(channel, { language })));
    if (isRefusal(list)) return list;

    const { lexicon, name: wordList } = list;
    const { tileSet } = lexicon;
    const vocabulary = server.familyFriendly ? 'inoffensive' : 'all';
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
    const racks = await openPositions(this.platform, memberOf(caller));
    if (racks.some(({ rack }) => givesAway(tiles, rack))) return { refused: 'open-rack' };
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
