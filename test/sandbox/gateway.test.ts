import { once } from 'node:events';
import { Client } from 'discord.js';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { logIn, PLAY, setUp } from './harness.js';

it('refuses a wrong token, over REST and at the gateway', async () => {
  const { sandbox, client } = await setUp();
  const stranger = new Client({ intents: [], rest: { api: sandbox.apiUrl } });
  await expect(stranger.login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  expect(sandbox.refusals).toMatchObject([{ path: '/gateway/bot', status: 401 }]);

  const socket = new WebSocket((await client.rest.get('/gateway/bot')).url);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 1 } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});

it('tells the bot when it joins and leaves a guild', async () => {
  const { sandbox, guild, client, post } = await setUp();
  const added = sandbox.addGuild();
  expect((await once(client, 'guildCreate'))[0].id).toBe(added.id);
  sandbox.removeGuild(guild);
  expect((await once(client, 'guildDelete'))[0].id).toBe(guild.id);
  await expect(post({ content: 'a' })).rejects.toMatchObject({ code: 50001 });
});

it('gives each shard its own guilds, and shard 0 the DMs', async () => {
  const { sandbox, channel, ann, client } = await setUp();
  await client.destroy();
  const channels = [channel, sandbox.addChannel(sandbox.addGuild()), sandbox.addDm(ann)];
  const shardOf = ({ guildId = '0' }) => Number((BigInt(guildId) >> 22n) % 2n);
  for (const id of [0, 1]) {
    const shard = await logIn(sandbox, { shards: [id], shardCount: 2 });
    shard.on('interactionCreate', (interaction) => interaction.reply(`shard ${id}`));
    expect(shard.guilds.cache.map((guild) => shardOf({ guildId: guild.id }))).toEqual([id]);
  }
  for (const each of channels) {
    expect((await ann.command(each, 'play', { word: 'a' })).message.content).toBe(`shard ${shardOf(each)}`);
  }
  expect(sandbox.refusals).toEqual([]);
});

it('replays what a dropped connection missed', async () => {
  const { sandbox, channel, ann, client } = await setUp();
  const heard = [];
  client.on('interactionCreate', (interaction) => heard.push(interaction.options.getString('word')));
  sandbox.dropGateway();
  for (const word of ['one', 'two']) ann.command(channel, 'play', { word }).catch(() => {});
  await once(client, 'shardResume');
  expect(heard).toEqual(['one', 'two']);
});

it('refuses commands that leave out the Entry Point, or ask for an install that is off', async () => {
  const { sandbox, client } = await setUp();
  const put = (body) => client.rest.put(`/applications/${client.application.id}/commands`, { body });
  sandbox.application.userInstall = false;
  await expect(put([{ ...PLAY, integration_types: [0, 1] }])).rejects.toMatchObject({ code: 50035 });
  sandbox.enableActivities();
  await expect(put([PLAY])).rejects.toMatchObject({ code: 50240 });
});
