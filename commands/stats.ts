import type { Command } from '../src/discord/command.js';
import { serverCommand } from '../src/discord/slash.js';
import { describeMember } from '../src/discord/views/standings.js';
import { bold } from '../src/discord/views/text.js';

export const stats = {
  data: serverCommand('stats', "A member's record on this server").addUserOption((option) =>
    option.setName('player').setDescription('Whose; yours by default'),
  ),

  async execute({ stats, channel, user }, { options }) {
    const player = options.getUser('player');
    const member = (await stats.members(channel.guildId ?? ''))[player?.id ?? user.id];
    if (!member)
      return { content: `${bold(player?.displayName ?? user.name)} has not finished a game on this server.` };
    return { content: describeMember(member), delivery: 'public' };
  },
} satisfies Command;
