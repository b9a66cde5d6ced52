// Signing in from inside Discord. The SDK is large, so this module is loaded only there.
import { DiscordSDK } from '@discord/embedded-app-sdk';
import pTimeout from 'p-timeout';
import { MINUTE, SECOND } from '../../core/rules/durations.js';
import { type Credentials, Denied, request } from './request.js';

// The SDK hangs on a bad answer, so each step has a deadline.
const STEP = { milliseconds: 15 * SECOND };
const CONSENT = { milliseconds: 5 * MINUTE };

/** Discord answers one handshake, and a frame that reloads gets no other. So a retry uses the same object. */
let sdk: DiscordSDK | undefined;

export async function signInToActivity(): Promise<Credentials> {
  const { clientId, shardCount } = await request<'GET config'>('config');
  if (!clientId) throw new Denied('unconfirmed');
  sdk ??= new DiscordSDK(clientId, { disableConsoleLogOverride: true });
  const { commands, guildId, instanceId } = sdk;

  await pTimeout(sdk.ready(), STEP).catch(unconfirmed);
  const { code } = await pTimeout(
    commands.authorize({
      client_id: clientId,
      response_type: 'code',
      state: '',
      prompt: 'none',
      scope: ['identify'],
    }),
    CONSENT,
  ).catch(unconfirmed);

  const shard = String((BigInt(guildId ?? 0) >> 22n) % BigInt(shardCount));
  const { key, seatToken, accessToken } = await request<'POST s/:shard/activity'>(
    `s/${shard}/activity?server=${guildId ?? ''}`,
    {
      code,
      instanceId,
    },
  );
  await pTimeout(commands.authenticate({ access_token: accessToken }), STEP).catch(unconfirmed);
  return { key, shard, seatToken };
}

/** An Activity's frame cannot follow a link itself. */
export async function openLink(url: string): Promise<void> {
  await sdk?.commands.openExternalLink({ url });
}

function unconfirmed(): never {
  throw new Denied('unconfirmed');
}
