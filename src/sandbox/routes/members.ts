import { ApiError } from '../api-error.js';
import { route, type Route } from '../http.js';
import { userPayload } from '../payloads.js';
import type { World } from '../world.js';

/** Looking up one member of a guild, which needs no privileged intent. */
export function memberRoutes(world: World): Route[] {
  return [
    route('GET /guilds/:guild/members/:user', (_, guildId, userId) => {
      const [guild, account] = [world.guilds.get(guildId), world.accounts.get(userId)];
      if (!guild) throw new ApiError('missingAccess');
      if (!account || guild.formerMembers.has(userId)) throw new ApiError('unknownMember');
      return { user: userPayload(account), roles: [] };
    }),
  ];
}
