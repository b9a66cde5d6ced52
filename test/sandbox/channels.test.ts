import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, file, menu, PLAY, row, setUp } from './harness.js';

const x = (length) => 'x'.repeat(length);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));

describe('a message', () => {
  it('is accepted at the limits and refused past them', async () => {
    const { sandbox, channel, post } = await setUp();
    await post({
      content: x(2000),
      embeds: [{ title: x(256), description: x(4096) }, { description: ` ${x(1648)} ` }],
      components: [row(...times(5, button)), row(menu(times(25, String), { max_values: 25 }))],
    });
    const bad = {
      content: { content: x(2001) },
      title: { embeds: [{ title: x(257) }] },
      description: { embeds: [{ description: x(4097) }] },
      field: { embeds: [{ fields: [{ name: 'a', value: x(1025) }] }] },
      embeds: { embeds: times(11, (title) => ({ title })) },
      'all embeds': { embeds: [{ description: x(3000) }, { description: x(3001) }] },
      picture: { embeds: [{ image: { url: 'attachment://missing.png' } }] },
      rows: { components: times(6, (label) => row(button(label))) },
      buttons: { components: [row(...times(6, button))] },
      'empty row': { components: [row()] },
      'same id': { components: [row(button('a')), row(button('a'))] },
      'long id': { components: [row(button('a', { custom_id: x(101) }))] },
      label: { components: [row(button(x(81)))] },
      'link with id': { components: [row(button('a', { style: 5, url: 'https://example.com' }))] },
      'shared row': { components: [row(button('a'), menu(['A']))] },
      options: { components: [row(menu(times(26, String)))] },
      'same value': {
        components: [row(menu([], { options: times(2, (label) => ({ label, value: 'a' })) }))],
      },
      max_values: { components: [row(menu(['A'], { max_values: 2 }))] },
      nonce: { content: 'a', nonce: x(26) },
      mentions: { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } },
    };
    for (const [fault, body] of Object.entries(bad)) {
      await expect(post(body), fault).rejects.toMatchObject({ code: 50035, status: 400 });
    }
    await expect(post({ content: ' ' })).rejects.toMatchObject({ code: 50006 });
    expect(channel.messages).toHaveLength(1);
    expect(sandbox.refusals[0].detail).toMatch(/content: .*2000/);
  });

  it('holds 10 files of 10 MiB', async () => {
    const { room } = await setUp();
    await expect(room.send({ files: times(11, file) })).rejects.toMatchObject({ code: 30015 });
    await expect(room.send({ files: [Buffer.alloc(10 * 1024 * 1024 + 1)] })).rejects.toMatchObject({
      code: 40005,
    });
    await expect(room.send({ files: [file('a.png', x(1025))] })).rejects.toMatchObject({ code: 50035 });
  });

  it('keeps its files through an edit unless the edit lists them', async () => {
    const { channel, client, room } = await setUp();
    const { id } = await room.send({ content: 'a', files: [file('1.png', 'First')] });
    const names = () => channel.messages[0].attachments.map(({ filename }) => filename);
    const edit = (body, files = []) =>
      client.rest.patch(`/channels/${channel.id}/messages/${id}`, { body, files });
    await edit({ content: 'b' }, [{ name: '2.png', data: 'x' }]);
    expect(names()).toEqual(['1.png', '2.png']);
    await room.messages.edit(id, { files: [file('3.png')] });
    expect(names()).toEqual(['3.png']);
    await edit({ attachments: [] });
    expect(channel.messages[0]).toMatchObject({ content: 'b', attachments: [] });
    await expect(edit({ content: null })).rejects.toMatchObject({ code: 50006 });
  });

  it('is posted once for an enforced nonce, for a few minutes', async () => {
    const { clock, post } = await setUp();
    const body = { content: 'a', nonce: 'turn-1', enforce_nonce: true };
    const { id } = await post(body);
    expect((await post(body)).id).toBe(id);
    expect((await post({ ...body, enforce_nonce: false })).id).not.toBe(id);
    clock.now += 10 * 60_000;
    expect((await post(body)).id).not.toBe(id);
  });

  it('pings only those both mentioned in its content and allowed', async () => {
    const { channel, ann, bob, room } = await setUp();
    const content = `<@${ann.id}> @here <@&5>`;
    await room.send({ content, embeds: [{ description: `<@${bob.id}>` }] });
    await room.send({
      content,
      allowedMentions: { users: [ann.id, bob.id] },
      flags: MessageFlags.SuppressNotifications,
    });
    await (await room.send({ content, allowedMentions: { parse: [] } })).edit(`<@${bob.id}>`);
    expect(channel.messages.map(({ pinged, silent }) => [pinged, silent])).toEqual([
      [[ann.id, '&5', 'everyone'], false],
      [[ann.id], true],
      [[], false],
    ]);
  });

  it('is reported at each change, and is unknown once deleted', async () => {
    const { sandbox, channel, room, post } = await setUp();
    const changes = [];
    sandbox.on('message', ({ content }, change) => changes.push(`${change} ${content}`));
    const arrival = sandbox.until(() => channel.messages[0]);
    const sent = await room.send('a');
    expect((await arrival).id).toBe(sent.id);
    await sent.edit('b');
    sandbox.deleteMessage(await arrival);
    expect(changes).toEqual(['posted a', 'edited b', 'deleted b']);
    await expect(sandbox.until(() => channel.messages[0], 10)).rejects.toThrow('in vain');
    await expect(room.messages.edit(sent.id, 'c')).rejects.toMatchObject({ code: 10008 });
    sandbox.deleteChannel(channel);
    await expect(post({ content: 'a' })).rejects.toMatchObject({ code: 10003 });
  });
});

it('each channel route needs its permission', async () => {
  const { channel, room } = await setUp();
  const thread = await room.threads.create({ name: 'Game' });
  const all = channel.permissions;
  for (const [permission, act, code] of [
    ['ViewChannel', () => room.send('a'), 50001],
    ['SendMessages', () => room.send('a'), 50013],
    ['EmbedLinks', () => room.send({ embeds: [{ title: 'a' }] }), 50013],
    ['AttachFiles', () => thread.send({ files: [file('a.png')] }), 50013],
    ['CreatePublicThreads', () => room.threads.create({ name: 'Game' }), 50013],
    ['SendMessagesInThreads', () => thread.send('a'), 50013],
  ]) {
    channel.permissions = all & ~PermissionFlagsBits[permission];
    await expect(act(), permission).rejects.toMatchObject({ code, status: 403 });
  }
});

it('without Embed Links, a message with text is accepted and its embeds are dropped', async () => {
  const { channel, room } = await setUp();
  channel.permissions &= ~PermissionFlagsBits.EmbedLinks;
  await room.send({ content: 'a', embeds: [{ title: 'b' }] });
  expect(channel.messages).toMatchObject([{ content: 'a', embeds: [] }]);
});

it('an archived thread takes no edits or commands until a post reopens it', async () => {
  const { channel, ann, client, room } = await setUp();
  const opened = await room.threads.create({ name: 'Game', autoArchiveDuration: 10080 });
  await opened.members.add(ann.id);
  const [thread] = channel.threads;
  expect(thread).toMatchObject({ autoArchiveMinutes: 10080, members: new Set([ann.id]) });
  const nested = client.rest.post(`/channels/${thread.id}/threads`, { body: { name: 'a', type: 11 } });
  await expect(nested).rejects.toMatchObject({ code: 50024 });

  const sent = await opened.send('a');
  thread.archived = true;
  await expect(sent.edit('b')).rejects.toMatchObject({ code: 50083 });
  await expect(ann.command(thread, 'play', { word: 'a' })).rejects.toThrow('archived');
  await opened.send('c');
  await sent.edit('b');
  expect(thread.messages.map(({ content }) => content)).toEqual(['b', 'c']);
});

describe('registering commands', () => {
  it('replaces the list of its scope, and keeps the ids', async () => {
    const { sandbox, guild, client } = await setUp();
    const { commands } = client.application;
    const [{ id }] = sandbox.commands();
    await commands.set([{ name: 'pass', description: 'Pass' }], guild.id);
    await commands.set([PLAY, { name: 'help', description: 'Help' }]);
    expect((await commands.fetch()).map(({ name }) => name)).toEqual(['play', 'help']);
    expect(sandbox.commands()[0].id).toBe(id);
    expect(sandbox.commands(guild.id)).toMatchObject([{ name: 'pass' }]);
    await expect(commands.set([], '1')).rejects.toMatchObject({ code: 50001 });
  });

  it('refuses bad shapes', async () => {
    const { sandbox, client } = await setUp();
    const option = (name, more = {}) => ({ type: 3, name, description: 'a', ...more });
    const choices = times(25, (name) => ({ name: x(100), value: name }));
    for (const body of [
      [{ ...PLAY, name: 'Play' }],
      [{ ...PLAY, description: x(101) }],
      [PLAY, PLAY],
      times(101, (name) => ({ ...PLAY, name })),
      [{ ...PLAY, options: times(26, option) }],
      [{ ...PLAY, options: [option('a'), option('a')] }],
      [{ ...PLAY, options: [option('a'), option('b', { required: true })] }],
      [{ ...PLAY, options: [option('a', { choices, autocomplete: true })] }],
      [{ ...PLAY, options: [option('a', { choices, type: 4 })] }],
      [{ ...PLAY, options: times(4, (name) => option(name, { choices })) }],
    ]) {
      await expect(
        client.rest.put(`/applications/${sandbox.bot.id}/commands`, { body }),
      ).rejects.toMatchObject({ code: 50035 });
    }
  });
});
