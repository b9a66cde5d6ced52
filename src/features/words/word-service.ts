import { type Bonuses, calculate, type Calculation } from '../../core/notation/calculator.js';
import { parseWord } from '../../core/notation/typing.js';
import { seatOf } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { TILE_SETS } from '../../core/tilesets/index.js';
import { BLANK, type Language, spellTiles } from '../../core/tilesets/tile-set.js';
import type { Caller } from '../../platform/caller.js';
import { type Platform, requireUnoccupied } from '../../platform/platform.js';
import { requireInoffensive } from '../play/family-friendly.js';
import { type Gloss, glossOf, hasDefinitions } from '../play/glosses.js';
import type { PlayFeature } from '../play/index.js';
import { requireLookupsAllowed } from '../play/lookup-rules.js';
import { isOver } from '../play/tables/table.js';
import type { Result } from './messages/index.js';

export interface Checked {
  word: string;
  wordList: string;
  isValid: boolean;
  gloss?: Gloss;
}

export interface Scored extends Calculation {
  /** The name of the word list, if that lacks the word. */
  missingFrom?: string;
  /** The word could give a rack or an answer away: the caller is playing, or the channel has a puzzle or a round. */
  isSecret: boolean;
  /** The server does not want it shown. */
  isOffensive: boolean;
}

/** Looking a word up, and scoring one. Unless a language is given, it is that of the game here, or else the server's. */
export class WordService {
  constructor(
    private readonly platform: Platform,
    private readonly play: PlayFeature,
  ) {}

  /** It is refused where it would tell a player under challenge rules a word from a phony. */
  async check(caller: Caller, typed: string, language?: Language): Result<Checked> {
    const { tables, services } = this.play;
    const words =
      (await this.platform.checkRateLimit(caller)) ??
      requireLookupsAllowed(await tables.find(caller.channel)) ??
      (await this.platform.wordLists.get(await services.games.listIn(caller.channel, { language })));
    if (isRefusal(words)) return words;
    const word = parseWord(words.lexicon.tileSet, typed);
    if (isRefusal(word)) return word;
    const isValid = words.has(word);
    const gloss = isValid && hasDefinitions(words) ? await glossOf(word) : undefined;
    return { word: spellTiles(words.lexicon.tileSet, word), wordList: words.name, isValid, gloss };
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
    return Promise.all([tables.find(channel), serverSettings.get(channel.guildId)]).then(
      ([table, server]) => ({
        ...calculation,
        isOffensive: isOffensive && server.familyFriendly,
        missingFrom: isUnlisted && !requireLookupsAllowed(table) ? words.name : undefined,
        isSecret:
          (!!table?.game && !isOver(table) && seatOf(table.game, user.id) !== undefined) ||
          server.dailyChannelId === channel.channelId ||
          !!requireUnoccupied(this.platform, channel),
      }),
      // A score needs no store. If that fails there may be a game here, so the answer is private.
      () => ({ ...calculation, isSecret: true, isOffensive }),
    );
  }
}
