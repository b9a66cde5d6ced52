import { webCall } from '../../platform/web/calls.js';
import type { Platform } from '../../platform/platform.js';
import type { MyGamesService } from './my-games-service.js';

export const myGamesCalls = ({ checkRateLimit }: Platform, myGames: MyGamesService) => ({
  /** It gives a link to Discord and not to the board, as a session is good for one channel alone. */
  'next-game': webCall(
    {},
    async (caller) => (await checkRateLimit(caller)) ?? { link: await myGames.next(caller) },
  ),
});
