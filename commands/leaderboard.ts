import type { Command } from '../src/discord/command.js';
import { serverCommand } from '../src/discord/slash.js';
import { describeRanking } from '../src/discord/standings.js';

export const leaderboard = {
  data: serverCommand('leaderboard', "This server's ranking and records"),

  async execute({ ledger, place, user }) {
    return {
      content: describeRanking(await ledger.members(place.guildId ?? ''), user.id),
      delivery: 'public',
    };
  },
} satisfies Command;
