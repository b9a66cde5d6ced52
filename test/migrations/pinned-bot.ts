import { copyOfFixture, upgraded } from '../support/fixtures.js';
import { startTestBot } from '../support/test-bot.js';

/** The bot on a copy of a pinned store, with the server, people and messages that the store refers to. */
export async function botOn(database, pinned, start = startTestBot) {
  const storeKey = pinned.storeKey ?? undefined;
  const storeUrl = await upgraded(await copyOfFixture(database), storeKey);
  const [users, channels, posted] = [{}, {}, new Map()];
  const restore = (sandbox, message) =>
    posted.get(message.id) ??
    posted.set(message.id, sandbox.addMessage(channels[message.channel], message)).get(message.id);
  function prepare(sandbox) {
    const guild = sandbox.addGuild({ id: pinned.guildId });
    for (const [name, id] of Object.entries(pinned.users))
      users[name] = sandbox.addUser(name, { id, moderator: name === 'Mod' });
    for (const [name, id] of Object.entries(pinned.channels))
      channels[name] =
        name === 'dm' ? sandbox.addDm(users[pinned.dmUser], { id }) : sandbox.addChannel(guild, name, { id });
    for (const message of [...Object.values(pinned.boards), ...Object.values(pinned.messages)])
      restore(sandbox, message);
  }
  const bot = await start({ storeUrl, storeKey, now: pinned.now, prepare });
  const message = (name) => posted.get(pinned.messages[name].id);
  return {
    bot,
    storeUrl,
    users,
    channels,
    message,
    board: (name) => posted.get(pinned.boards[name].id),
    press: (name, label) => bot.press(users[pinned.messages[name].user], message(name), label),
    lastEvent: async (channel) => (await bot.view(undefined, channels[channel])).events.at(-1),
  };
}
