import type { Command } from '../src/features/index.js';
import { describeCareer } from '../src/features/stats/views.js';
import { answer } from '../src/platform/discord/command.js';
import { named, serverCommand } from '../src/platform/discord/slash.js';

export const stats = {
  data: serverCommand('stats', "A member's record on this server").addUserOption((option) =>
    named(option, 'player', 'Whose; yours by default'),
  ),

  execute({ stats, caller, text, publicText }, { options }) {
    const player = options.getUser('player');
    const { id, name } = player ? { id: player.id, name: player.displayName } : caller.user;
    return answer(stats.career(caller, id), async (career) =>
      career
        ? { content: describeCareer(await publicText(), career), delivery: 'public' }
        : { content: text.statistics.noGames(name) },
    );
  },
} satisfies Command;
