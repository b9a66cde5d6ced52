import type { Instance } from './activities.js';
import { type Account, BOT } from './model.js';
import { userPayload } from './payloads.js';

export interface Frame {
  /** The Activity's page. */
  url: string;
  user: Account;
  instance: Instance;
  /** One for each time that the user will consent. After the last, they refuse. */
  codes: string[];
}

/**
 * A page that frames an Activity and answers its SDK, as Discord's client does. The SDK hears it only from the
 * Activity's own origin or from `http://localhost:3333`. Its `dispatch(evt, data)` sends the Activity an event.
 */
export function framePage({ url, user, instance, codes }: Frame): string {
  const { id, guildId } = instance.channel;
  const query = new URLSearchParams({
    frame_id: 'frame',
    instance_id: instance.id,
    platform: 'desktop',
    channel_id: id,
    ...(guildId && { guild_id: guildId }),
  });
  const identity = {
    scopes: ['identify'],
    expires: '2100-01-01T00:00:00.000Z',
    user: { ...userPayload(user), public_flags: 0 },
    application: { id: BOT.id, name: BOT.name, description: '' },
  };
  const data = JSON.stringify({ address: `${url}?${query.toString()}`, identity, codes }).replaceAll(
    '<',
    '\\u003c',
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sandbox</title>
<iframe title="Activity" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>
<script>
const { address, identity, codes } = ${data};
const [HANDSHAKE, FRAME] = [0, 1];
const iframe = document.querySelector('iframe');
const send = (frame) => iframe.contentWindow.postMessage([FRAME, frame], new URL(address).origin);
const dispatch = (evt, data) => send({ cmd: 'DISPATCH', evt, nonce: null, data });

addEventListener('message', ({ source, data: [opcode, { cmd, args, evt, nonce }] }) => {
  if (source !== iframe.contentWindow) return;
  const answer = (data) => send({ cmd, evt: null, nonce, data });
  const refuse = (code, message) => send({ cmd, evt: 'ERROR', nonce, data: { code, message } });
  if (opcode === HANDSHAKE) dispatch('READY', { v: 1, config: { api_endpoint: '//sandbox/api', environment: 'production' } });
  else if (cmd === 'AUTHORIZE') codes.length > 0 ? answer({ code: codes.shift() }) : refuse(5000, 'The user refused');
  else if (cmd === 'AUTHENTICATE') answer({ ...identity, access_token: args.access_token });
  else if (cmd === 'SUBSCRIBE' || cmd === 'UNSUBSCRIBE') answer({ evt });
  else refuse(4002, 'Invalid command');
});
iframe.src = address;
</script>`;
}
