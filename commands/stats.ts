import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { named, serverCommand } from '../src/discord/slash.js';
import { describeCareer } from '../src/discord/views/standings.js';

export const stats = {
  data: serverCommand('stats').addUserOption((option) => named(option, 'stats', 'player')),

  execute({ seasons, caller, text, publicText }, { options }) {
    const player = options.getUser('player');
    const { id, name } = player ? { id: player.id, name: player.displayName } : caller.user;
    return answer(seasons.stats(caller, id), async (career) =>
      career
        ? { content: describeCareer(await publicText(), career), delivery: 'public' }
        : { content: text.statistics.noGames(name) },
    );
  },
} satisfies Command;
