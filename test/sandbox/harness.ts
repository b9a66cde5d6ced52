import { once } from 'node:events';
import { Client, GatewayIntentBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import { Sandbox } from '../../src/sandbox/sandbox.js';

export const PLAY = {
  name: 'play',
  description: 'Play a word',
  options: [
    { type: 3, name: 'word', description: 'The word', required: true, autocomplete: true, max_length: 20 },
    { type: 4, name: 'seats', description: 'Seats', min_value: 1, max_value: 4 },
    { type: 5, name: 'private', description: 'Hide it' },
    { type: 6, name: 'rival', description: 'An opponent' },
    { type: 3, name: 'way', description: 'Direction', choices: [{ name: 'Downwards', value: 'down' }] },
  ],
};

export const button = (label, more = {}) => ({
  type: 2,
  style: 1,
  label,
  custom_id: label.toLowerCase(),
  ...more,
});
export const row = (...components) => ({ type: 1, components });
export const menu = (labels, more = {}) => ({
  type: 3,
  custom_id: 'menu',
  placeholder: 'Tiles',
  options: labels.map((label, index) => ({ label, value: `v${index}` })),
  ...more,
});
export const field = (id, more = {}) => ({
  type: 18,
  label: `Your ${id}`,
  component: { type: 4, style: 1, custom_id: id, ...more },
});
export const form = (...components) => ({ custom_id: 'form', title: 'Form', components });
export const file = (name, description = undefined) => ({ name, description, attachment: Buffer.from(name) });

/** Logs a real client in, and logs it out when the test ends. */
export async function logIn(sandbox, options = {}) {
  const rest = { api: sandbox.apiUrl, globalRequestsPerSecond: Infinity };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest, ...options });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(sandbox.token)]);
  return client;
}

export async function setUp(commands = [PLAY]) {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const sandbox = await Sandbox.start({ now: () => clock.now });
  onTestFinished(() => sandbox.close());
  const guild = sandbox.addGuild();
  const channel = sandbox.addChannel(guild);
  const [ann, bob] = [sandbox.addUser('Ann', { moderator: true }), sandbox.addUser('Bob')];
  const client = await logIn(sandbox);
  await client.rest.put(`/applications/${client.application.id}/commands`, { body: commands });

  /** Starts a user's action, and hands the test both ends of it. */
  async function receive(act = () => ann.command(channel, 'play', { word: 'cat' })) {
    const arrival = once(client, 'interactionCreate');
    const answer = act();
    answer.catch(() => {});
    const [interaction] = await arrival;
    return { interaction, answer };
  }

  const post = (body, to = channel) => client.rest.post(`/channels/${to.id}/messages`, { body });
  const room = client.channels.cache.get(channel.id);
  return { sandbox, clock, guild, channel, ann, bob, client, room, receive, post };
}
