import type { Command } from '../src/discord/command.js';
import { serverCommand } from '../src/discord/slash.js';
import { describeRanking } from '../src/discord/views/standings.js';

export const leaderboard = {
  data: serverCommand('leaderboard', "This server's ranking and records"),

  async execute({ stats, channel, user }) {
    return {
      content: describeRanking(await stats.members(channel.guildId ?? ''), user.id),
      delivery: 'public',
    };
  },
} satisfies Command;
