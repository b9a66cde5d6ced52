import { type Hooks, hooksOf, type Matches, wordsIn, wordsMatching } from '../../core/lexicon/anagrams.js';
import type { Vocabulary } from '../../core/lexicon/graph.js';
import { coversRack, spells, wordIn } from '../../core/lexicon/overlap.js';
import type { WordList } from '../../core/lexicon/word-list.js';
import type { ListOptions } from '../../core/lexicon/word-lists.js';
import { fitsPattern, fixedTilesOf, parsePattern } from '../../core/notation/pattern.js';
import { parseTiles } from '../../core/notation/typing.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { BLANK } from '../../core/rules/tiles.js';
import type { Language, TileSet } from '../../core/tilesets/tile-set.js';
import type { Caller } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import { SEARCHES } from '../../platform/rate-limits.js';
import type { PlayFeature } from '../play/index.js';
import { bearsOnGame, type LookupLimits, lookupLimitsOf } from '../play/lookup-rules.js';
import type { Refusal, Result } from './messages/index.js';

/** What a member typed. `letters` is some tiles, or `2` for the two-letter words. */
export interface Search extends ListOptions {
  letters?: string;
  pattern?: string;
  /** Of a pattern's matches, from 0. */
  page?: number;
}

interface Found {
  tileSet: TileSet;
  wordList: string;
}

export interface Anagrams extends Found {
  type: 'anagrams';
  tiles: string;
  /** The first of them, longest first. */
  words: ({ word: string } & Hooks)[];
  count: number;
}

export interface TwoLetterWords extends Found {
  type: 'two-letter';
  words: string[];
}

export interface PatternMatches extends Found, Matches {
  type: 'pattern';
  pattern: string;
  tiles?: string;
  page: number;
  pages: number;
  /** The list's place among its language's, or -1 for one that only a game still has. A name may not fit a button. */
  listIndex: number;
}

export type FoundWords = Anagrams | TwoLetterWords | PatternMatches;

/** A search once it is read. It has tiles, a pattern or both. */
interface Query {
  tiles?: string;
  pattern?: string;
}

/** Capped, because this search blocks the event loop. */
const MAX_TILES = 10;
const MAX_BLANKS = 2;
const MAX_WORDS = 80;
const WORDS_A_PAGE = 150;
const TWO_TILES = BLANK.repeat(2);
/** Fewer fixed tiles in a pattern say little about a rack. */
const TELLING_TILES = 3;

/** Finds words by their letters or their shape, unless that would help in a game or a round. */
export class WordFinder {
  constructor(
    private readonly platform: Platform,
    private readonly play: PlayFeature,
  ) {}

  /** The word list is that of the game here, or else the server's, unless another is asked for. */
  async find(caller: Caller, search: Search): Result<FoundWords> {
    const { tables, serverSettings, services } = this.play;
    const { checkRateLimit, wordLists } = this.platform;
    const { channel } = caller;
    const flooding = await checkRateLimit(caller, SEARCHES);
    if (flooding) return flooding;
    const limits = await lookupLimitsOf(this.platform, tables, caller);
    const list = limits.noSearches ?? (await wordLists.get(await services.games.listIn(channel, search)));
    if (isRefusal(list)) return list;
    const { tileSet } = list.lexicon;
    const isTwoLetter = search.letters?.trim() === '2' && search.pattern === undefined;
    const query = isTwoLetter ? { pattern: TWO_TILES } : parseSearch(tileSet, search);
    if (isRefusal(query)) return query;
    const refusal = requireFair(limits, tileSet, query);
    if (refusal) return refusal;

    const vocabulary = (await serverSettings.get(channel.guildId)).familyFriendly ? 'inoffensive' : 'all';
    const found = { tileSet, wordList: list.name };
    const { tiles, pattern } = query;
    if (isTwoLetter)
      return { ...found, type: 'two-letter', words: wordsIn(list.lexicon, TWO_TILES, vocabulary) };
    if (pattern === undefined) return anagramsOf(list, tiles ?? '', vocabulary);
    const { page = 0 } = search;
    const offset = page * WORDS_A_PAGE;
    const matches = wordsMatching(list.lexicon, { pattern, tiles, vocabulary, offset, limit: WORDS_A_PAGE });
    const pages = Math.ceil(matches.count / WORDS_A_PAGE);
    if (page > 0 && page >= pages) return { refused: 'stale' };
    const listIndex = wordLists.namesOf(list.language).indexOf(list.name);
    return { ...found, ...matches, type: 'pattern', pattern, tiles, page, pages, listIndex };
  }

  /** The list that a `listIndex` stands for. */
  listAt(language: Language, listIndex: number): ListOptions {
    return { language, list: this.platform.wordLists.namesOf(language)[listIndex] };
  }
}

function parseSearch(tileSet: TileSet, search: Search): Query | Refusal {
  if (search.letters === undefined && search.pattern === undefined) return { refused: 'letters-or-pattern' };
  const pattern = search.pattern === undefined ? undefined : parsePattern(tileSet, search.pattern);
  if (isRefusal(pattern)) return pattern;
  if (search.letters === undefined) return { pattern };
  const tiles = parseTiles({ tileSet, rack: '' }, search.letters);
  if (isRefusal(tiles)) return tiles;
  if (tiles.length < 2 || tiles.length > MAX_TILES || tiles.split(BLANK).length - 1 > MAX_BLANKS)
    return { refused: 'bad-anagram', letters: MAX_TILES, blanks: MAX_BLANKS };
  return { tiles, pattern };
}

/** It goes by what is asked and never by what would be found, or the refusal itself would tell a word from a phony. */
function requireFair(limits: LookupLimits, tileSet: TileSet, query: Query): Refusal | undefined {
  const { tiles, pattern } = query;
  const letters = { tileSet, tiles: tiles ?? fixedTilesOf(pattern ?? '') };
  if (limits.rounds.some((round) => coversRack(letters, round))) return { refused: 'open-rack' };
  const isTelling = tiles !== undefined || letters.tiles.length >= TELLING_TILES;
  const isOwnRack =
    isTelling &&
    limits.games.some(
      (game) => coversRack(letters, game) || spells(game.rack, wordIn(game.tileSet, letters)),
    );
  const isOneWord = pattern !== undefined && pattern === fixedTilesOf(pattern);
  return isOwnRack ||
    (isOneWord && bearsOnGame(limits, { tileSet, tiles: pattern })) ||
    limits.challengeable.some((word) => wouldShow(query, wordIn(tileSet, word)))
    ? { refused: 'bears-on-game' }
    : undefined;
}

/** Whether a search would show a word if it were valid, in its list or as a hook. */
function wouldShow({ tiles, pattern }: Query, word: string): boolean {
  const isSpelled = (part: string): boolean =>
    part.length > 1 && (tiles === undefined || spells(tiles, part));
  return pattern === undefined
    ? [word, word.slice(1), word.slice(0, -1)].some(isSpelled)
    : isSpelled(word) && fitsPattern(pattern, word);
}

function anagramsOf({ lexicon, name }: WordList, tiles: string, vocabulary: Vocabulary): Anagrams {
  const all = wordsIn(lexicon, tiles, vocabulary);
  const words = all.slice(0, MAX_WORDS).map((word) => ({ word, ...hooksOf(lexicon, word, vocabulary) }));
  return { type: 'anagrams', tileSet: lexicon.tileSet, wordList: name, tiles, words, count: all.length };
}
