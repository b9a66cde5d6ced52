import { canSpell, coversRack } from '../../core/lexicon/overlap.js';
import type { ListOptions } from '../../core/lexicon/word-lists.js';
import { type Bonuses, calculate, type Calculation } from '../../core/notation/calculator.js';
import { parseWords } from '../../core/notation/typing.js';
import { seatOf } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { TILE_SETS } from '../../core/tilesets/index.js';
import { BLANK, type Language, spellTiles } from '../../core/tilesets/tile-set.js';
import type { Caller } from '../../platform/caller.js';
import { type Platform, requireUnoccupied } from '../../platform/platform.js';
import { requireInoffensive } from '../play/family-friendly.js';
import { type Gloss, glossOf, hasDefinitions } from '../play/glosses.js';
import type { PlayFeature } from '../play/index.js';
import { bearsOnGame, lookupLimitsOf } from '../play/lookup-rules.js';
import { isOver } from '../play/tables/table.js';
import type { Result } from './messages/index.js';

export interface Checked {
  wordList: string;
  /** Whether every word is. */
  isValid: boolean;
  words: { word: string; isValid: boolean }[];
  /** Of a lone word. */
  gloss?: Gloss;
}

export interface Scored extends Calculation {
  /** The name of the word list, if that lacks the word. */
  missingFrom?: string;
  /** The word could give a rack or an answer away: the caller is playing, or the channel has a puzzle or a round. */
  isSecret: boolean;
  /** It may not be shown at all: the server bars it as offensive, or it could answer a round that is still open. */
  mustBePrivate: boolean;
}

/** Looking words up, and scoring one. Unless another is asked for, the word list is that of the game here, or else the server's. */
export class WordService {
  constructor(
    private readonly platform: Platform,
    private readonly play: PlayFeature,
  ) {}

  /** Judges one or more words. It is refused where it would tell a player under challenge rules a word from a phony. */
  async check(caller: Caller, typed: string, asked: ListOptions = {}): Result<Checked> {
    const { tables, services } = this.play;
    const flooding = await this.platform.checkRateLimit(caller);
    if (flooding) return flooding;
    const limits = await lookupLimitsOf(this.platform, tables, caller);
    const list =
      limits.noLookups ??
      (await this.platform.wordLists.get(await services.games.listIn(caller.channel, asked)));
    if (isRefusal(list)) return list;
    const { tileSet } = list.lexicon;
    const words = parseWords(tileSet, typed);
    if (isRefusal(words)) return words;
    if (words.some((tiles) => bearsOnGame(limits, { tileSet, tiles }))) return { refused: 'bears-on-game' };
    const isValid = words.every(list.has);
    const lone = words.length === 1 ? words[0] : undefined;
    return {
      wordList: list.name,
      isValid,
      words: words.map((word) => ({ word: spellTiles(tileSet, word), isValid: list.has(word) })),
      gloss: lone && isValid && hasDefinitions(list) ? glossOf(lone) : undefined,
    };
  }

  /** Scores any word, off the board. */
  async score(caller: Caller, typed: string, bonuses: Bonuses, asked?: Language): Result<Scored> {
    const { tables, serverSettings, services } = this.play;
    const { channel, user } = caller;
    const flooding = await this.platform.checkRateLimit(caller);
    if (flooding) return flooding;
    const choice = await services.games
      .listIn(channel, { language: asked })
      .catch(() => ({ language: asked ?? 'en' }));
    const { language } = choice;
    const calculation = calculate(TILE_SETS[language], typed, bonuses);
    if (isRefusal(calculation)) return calculation;
    const word = calculation.letters.toUpperCase();
    const words = await this.platform.wordLists.get(choice).catch(() => undefined);
    const isUnlisted = words && !isRefusal(words) && word !== '' && !word.includes(BLANK) && !words.has(word);
    const isOffensive = !!requireInoffensive({ language, familyFriendly: true }, [
      word,
      ...typed.split(/\P{L}+/u),
    ]);
    const letters = { tileSet: calculation.tileSet, tiles: word };
    return Promise.all([
      tables.find(channel),
      serverSettings.get(channel.guildId),
      lookupLimitsOf(this.platform, tables, caller),
    ]).then(
      ([table, server, limits]) => ({
        ...calculation,
        mustBePrivate:
          (isOffensive && server.familyFriendly) ||
          limits.rounds.some((round) => canSpell(round, letters) || coversRack(letters, round)),
        missingFrom:
          isUnlisted && !limits.noLookups && !bearsOnGame(limits, letters) ? words.name : undefined,
        isSecret:
          (!!table?.game && !isOver(table) && seatOf(table.game, user.id) !== undefined) ||
          bearsOnGame(limits, letters) ||
          server.dailyChannelId === channel.channelId ||
          !!requireUnoccupied(this.platform, channel),
      }),
      // A score needs no store. If that fails there may be a game here, so the answer is private.
      () => ({ ...calculation, isSecret: true, mustBePrivate: isOffensive }),
    );
  }
}
