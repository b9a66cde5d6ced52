import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { named, serverCommand } from '../src/discord/slash.js';
import { describeMember } from '../src/discord/views/standings.js';

export const stats = {
  data: serverCommand('stats').addUserOption((option) => named(option, 'stats', 'player')),

  execute({ games, caller, text }, { options }) {
    const player = options.getUser('player');
    const { id, name } = player ? { id: player.id, name: player.displayName } : caller.user;
    return answer(games.stats(caller, id), (member) =>
      member
        ? { content: describeMember(text, member), delivery: 'public' }
        : { content: text.statistics.noGames(name) },
    );
  },
} satisfies Command;
