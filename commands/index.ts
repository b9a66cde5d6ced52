import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import { type Language, LANGUAGES } from '../src/core/tilesets/tile-set.js';
import type { Command } from '../src/features/index.js';
import { offering, translateCommand } from '../src/platform/discord/translate-command.js';
import type { Feature } from '../src/platform/feature.js';
import { board } from './board.js';
import { challenge } from './challenge.js';
import { check } from './check.js';
import { daily } from './daily.js';
import { duplicate } from './duplicate.js';
import { endgame } from './endgame.js';
import { exchange } from './exchange.js';
import { forget } from './forget.js';
import { games } from './games.js';
import { help } from './help.js';
import { hint } from './hint.js';
import { history } from './history.js';
import { leaderboard } from './leaderboard.js';
import { moderate } from './moderate.js';
import { newgame } from './newgame.js';
import { pass } from './pass.js';
import { play } from './play.js';
import { rack } from './rack.js';
import { reminders } from './reminders.js';
import { resign } from './resign.js';
import { review } from './review.js';
import { score } from './score.js';
import { settings } from './settings.js';
import { stats } from './stats.js';
import { takeback } from './takeback.js';
import { tournament } from './tournament.js';
import { words } from './words.js';

export const commands: readonly Command[] = [
  score,
  newgame,
  play,
  pass,
  exchange,
  rack,
  board,
  resign,
  endgame,
  help,
  hint,
  check,
  words,
  challenge,
  history,
  review,
  stats,
  leaderboard,
  forget,
  daily,
  duplicate,
  games,
  settings,
  tournament,
  moderate,
  takeback,
  reminders,
];

/** The commands as they are registered, with their features' translations. */
export function commandDefinitions(
  features: Feature[],
  playable: readonly Language[],
): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const translations = new Map(features.flatMap((each) => Object.entries(each.commandTranslations ?? {})));
  return commands.map(({ data, needsNoWordList }) =>
    translateCommand(
      offering(data.toJSON(), needsNoWordList ? LANGUAGES : playable),
      (locale) => translations.get(data.name)?.[locale],
    ),
  );
}
