import { LANGUAGES } from '../src/core/tilesets/tile-set.js';
import type { Command } from '../src/features/index.js';
import { describeCareer } from '../src/features/stats/views.js';
import { answer } from '../src/platform/discord/command.js';
import { chosen, languageOption, named, serverCommand } from '../src/platform/discord/slash.js';

export const stats = {
  data: serverCommand('stats', "A member's record on this server")
    .addUserOption((option) => named(option, 'player', 'Whose; yours by default'))
    .addStringOption(languageOption('The language of the games')),

  execute({ stats, caller, text, publicText }, interaction) {
    const player = interaction.options.getUser('player');
    const { id, name } = player ? { id: player.id, name: player.displayName } : caller.user;
    return answer(stats.career(caller, id, chosen(interaction, 'language', LANGUAGES)), async (career) =>
      career
        ? { content: describeCareer(await publicText(), career, caller.user.name), delivery: 'public' }
        : { content: text.statistics.noGames(name) },
    );
  },
} satisfies Command;
