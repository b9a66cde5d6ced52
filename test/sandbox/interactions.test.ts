import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, field, file, form, menu, PLAY, row, setUp } from './harness.js';

const flags = MessageFlags.Ephemeral;
const callback = ({ client, id, token }, type, data = {}) =>
  client.rest.post(`/interactions/${id}/${token}/callback`, { body: { type, data }, auth: false });

describe('a slash command', () => {
  it('carries its options, its caller and the permissions', async () => {
    const { sandbox, channel, ann, bob, receive } = await setUp();
    channel.permissions = PermissionFlagsBits.ViewChannel;
    const { interaction, answer } = await receive(() =>
      ann.command(channel, 'play', { word: ' cat ', seats: 2, private: false, rival: bob.id }),
    );
    expect(interaction.options.getString('word')).toBe('cat');
    expect(interaction.options.getInteger('seats')).toBe(2);
    expect(interaction.options.getBoolean('private')).toBe(false);
    expect(interaction.options.getMember('rival').displayName).toBe('Bob');
    expect(interaction.memberPermissions.has('ManageMessages')).toBe(true);
    expect(interaction.appPermissions.toArray()).toEqual(['ViewChannel']);

    await interaction.reply({ content: `<@${bob.id}> @everyone`, files: [file('a.png', 'Alt')] });
    const { message } = await answer;
    expect(message).toMatchObject({
      ephemeral: false,
      pinged: [bob.id],
      attachments: [{ filename: 'a.png', description: 'Alt', data: Buffer.from('a.png') }],
    });
    expect(channel.messages).toEqual([message]);
    expect(sandbox.refusals).toEqual([]);
  });

  it('is stopped by the client when it does not match what is registered', async () => {
    const { channel, ann } = await setUp();
    await expect(ann.command(channel, 'fly')).rejects.toThrow('no /fly');
    for (const [values, fault] of [
      [{ word: ' ' }, 'needs its "word"'],
      [{ word: 7 }, 'text'],
      [{ word: 'x'.repeat(21) }, 'at most 20'],
      [{ colour: 'red' }, 'no option "colour"'],
      [{ seats: 0 }, 'at least 1'],
      [{ seats: 5 }, 'at most 4'],
      [{ seats: 1.5 }, 'whole number'],
      [{ private: 'yes' }, 'true or false'],
      [{ rival: '1' }, 'a member'],
      [{ way: 'up' }, 'one of down'],
    ]) {
      await expect(ann.command(channel, 'play', { word: 'a', ...values })).rejects.toThrow(fault);
    }
  });

  it('works only in its contexts, and for those permitted', async () => {
    const anywhere = { name: 'help', description: 'Help', integration_types: [0, 1] };
    const guarded = { name: 'end', description: 'End', default_member_permissions: '8192' };
    const { sandbox, channel, ann, bob, receive, post } = await setUp([
      { ...PLAY, contexts: [0] },
      anywhere,
      guarded,
    ]);
    const [dm, foreign] = [sandbox.addDm(ann), sandbox.addForeignChannel()];
    await expect(bob.command(channel, 'end')).rejects.toThrow('may not');
    await expect(ann.command(dm, 'play', { word: 'a' })).rejects.toThrow('not available');
    await expect(ann.command(foreign, 'play', { word: 'a' })).rejects.toThrow('not available');
    await expect(bob.command(dm, 'help')).rejects.toThrow('not in that DM');

    const inDm = (await receive(() => ann.command(dm, 'help'))).interaction;
    expect([inDm.guildId, inDm.context, inDm.user.id]).toEqual([null, 1, ann.id]);
    await inDm.client.rest.post(`/channels/${dm.id}/messages`, { body: { content: 'hello' } });
    expect(dm.messages).toHaveLength(1);

    const { interaction } = await receive(() => ann.command(foreign, 'help'));
    expect(interaction.authorizingIntegrationOwners.userId).toBe(ann.id);
    await interaction.reply('hello');
    for (let n = 0; n < 5; n++) await interaction.followUp('more');
    await expect(interaction.followUp('more')).rejects.toMatchObject({ code: 40094 });
    await expect(post({ content: 'a' }, foreign)).rejects.toMatchObject({ code: 50001 });
  });
});

describe('acknowledging', () => {
  it('must happen within 3 seconds', async () => {
    const { sandbox, clock, receive } = await setUp();
    const { interaction, answer } = await receive();
    clock.now += 3001;
    await expect(interaction.reply('late')).rejects.toMatchObject({ code: 10062, status: 404 });
    await expect(answer).rejects.toThrow('within 3 seconds');
    expect(sandbox.refusals).toMatchObject([{ method: 'POST', status: 404, code: 10062 }]);
  });

  it('happens once, even if the event is repeated', async () => {
    const { sandbox, receive } = await setUp();
    const first = await receive();
    await first.interaction.reply('one');
    const second = await receive(async () => sandbox.repeat(await first.answer));
    expect(second.interaction.id).toBe(first.interaction.id);
    await expect(second.interaction.reply('two')).rejects.toMatchObject({ code: 40060 });
  });

  it('must come before a follow-up, and can be tried again after a bad body', async () => {
    const { receive } = await setUp();
    const { interaction, answer } = await receive();
    await expect(interaction.webhook.send('early')).rejects.toMatchObject({ code: 10015 });
    await expect(interaction.reply('x'.repeat(2001))).rejects.toMatchObject({ code: 50035 });
    await interaction.reply('short');
    expect((await answer).message.content).toBe('short');
  });

  it('takes only the callbacks that suit the interaction', async () => {
    const { channel, ann, receive } = await setUp();
    const refuses = async ({ interaction }, types, data) => {
      for (const type of types)
        await expect(callback(interaction, type, data)).rejects.toThrow('cannot answer');
    };
    const command = await receive();
    await refuses(command, [1, 6, 7, 8], { content: 'a', choices: [] });
    await callback(command.interaction, 9, form(field('word')));
    const { modal } = await command.answer;
    await refuses(await receive(() => ann.submit(modal, { word: 'a' })), [7, 9], form(field('word')));
    await refuses(await receive(() => ann.autocomplete(channel, 'play', {}, 'word')), [4, 5], {
      content: 'a',
    });
  });

  it('opens a token that lasts 15 minutes', async () => {
    const { clock, receive } = await setUp();
    const { interaction } = await receive();
    await interaction.reply('one');
    clock.now += 15 * 60_000;
    expect((await interaction.editReply('two')).content).toBe('two');
    clock.now += 1;
    await expect(interaction.editReply('three')).rejects.toMatchObject({ code: 50027, status: 401 });
  });
});

describe('an ephemeral message', () => {
  it('is hidden from other users and from the channel routes', async () => {
    const { channel, ann, bob, room, receive } = await setUp();
    const { interaction, answer } = await receive();
    await interaction.reply({ content: `<@${bob.id}>`, components: [row(button('Go'))], flags });
    const { message } = await answer;
    expect(message).toMatchObject({ ephemeral: true, visibleTo: ann.id, pinged: [] });
    expect(channel.messages).toEqual([]);
    await expect(bob.press(message, 'Go')).rejects.toThrow('cannot see');
    await expect(room.messages.edit(message.id, 'a')).rejects.toMatchObject({ code: 10008 });
  });

  it('is not what the first follow-up to a public defer makes', async () => {
    const { channel, bob, receive } = await setUp();
    const { interaction, answer } = await receive();
    await interaction.deferReply();
    await interaction.followUp({ content: `<@${bob.id}>`, flags });
    await interaction.followUp({ content: 'second', flags });
    const { message } = await answer;
    expect(message).toMatchObject({ content: `<@${bob.id}>`, ephemeral: false, flags: 0, pinged: [] });
    expect(channel.messages).toEqual([message]);
  });
});

describe('components', () => {
  it('update their own message, also from a stale snapshot', async () => {
    const { sandbox, channel, ann, receive, post } = await setUp();
    await post({ components: [row(button('Go'), button('Off', { disabled: true }))] });
    const [message] = channel.messages;
    const stale = structuredClone(message);
    await expect(ann.press(message, 'Off')).rejects.toThrow('disabled');

    const first = await receive(() => ann.press(message, 'Go'));
    await first.interaction.update({ content: 'Gone', components: [] });
    expect((await first.answer).message).toBe(message);
    await expect(ann.press(message, 'Go')).rejects.toThrow('no "Go" button');

    const second = await receive(() => ann.press(stale, 'go'));
    await second.interaction.deferUpdate();
    await second.interaction.editReply('Again');
    expect((await second.answer).message).toMatchObject({ id: message.id, content: 'Again' });
    sandbox.deleteMessage(stale);
    await expect(ann.press(stale, 'Go')).rejects.toThrow('deleted');
  });

  it('send what was picked from a menu', async () => {
    const { channel, ann, receive, post } = await setUp();
    await post({ components: [row(menu(['A', 'B', 'C'], { max_values: 2 }))] });
    const pick = (values) => ann.select(channel.messages[0], 'Tiles', values);
    await expect(pick(['v9'])).rejects.toThrow('own options');
    await expect(pick(['v0', 'v1', 'v2'])).rejects.toThrow('1 to 2');
    expect((await receive(() => pick(['v0', 'v2']))).interaction.values).toEqual(['v0', 'v2']);
  });

  it('open a modal whose submission can update their message', async () => {
    const { channel, ann, receive, post } = await setUp();
    await post({ components: [row(button('Go'))] });
    const pressed = await receive(() => ann.press(channel.messages[0], 'Go'));
    for (const bad of [
      form(),
      form(field('a'), field('a')),
      form(field('a', { placeholder: 'x'.repeat(101) })),
      { ...form(field('a')), title: 'x'.repeat(46) },
    ]) {
      await expect(callback(pressed.interaction, 9, bad)).rejects.toMatchObject({ code: 50035 });
    }
    await pressed.interaction.showModal(
      form({ type: 10, content: 'Rack' }, field('word', { max_length: 5 })),
    );
    const { modal } = await pressed.answer;
    await expect(ann.submit(modal, {})).rejects.toThrow('needs an answer');
    await expect(ann.submit(modal, { word: 'quirky' })).rejects.toThrow('1 to 5');
    const { interaction } = await receive(() => ann.submit(modal, { word: 'cat' }));
    await interaction.update(interaction.fields.getTextInputValue('word'));
    expect(channel.messages[0].content).toBe('cat');
  });
});

it('autocomplete gives up to 25 short choices', async () => {
  const { channel, ann, receive } = await setUp();
  await expect(ann.autocomplete(channel, 'play', {}, 'way')).rejects.toThrow('no suggestions');
  const { interaction, answer } = await receive(() =>
    ann.autocomplete(channel, 'play', { word: 'qu' }, 'word'),
  );
  expect(interaction.options.getFocused()).toBe('qu');
  const choice = { name: 'QUIRK', value: '8D QUIRK' };
  for (const bad of [
    Array(26).fill(choice),
    [{ ...choice, name: '' }],
    [{ ...choice, value: 'x'.repeat(101) }],
  ]) {
    await expect(interaction.respond(bad)).rejects.toMatchObject({ code: 50035 });
  }
  await interaction.respond([choice]);
  expect(await answer).toEqual([choice]);
});

it('a server can be rebuilt with its old ids, and a restored private message keeps its buttons', async () => {
  const { sandbox, bob, receive } = await setUp();
  const channel = sandbox.addChannel(sandbox.addGuild({ id: '11' }), 'old', { id: '12' });
  const cat = sandbox.addUser('Cat', { id: '13' });
  const message = sandbox.addMessage(channel, { id: '14', visibleTo: '13', components: [row(button('Go'))] });
  const { interaction } = await receive(() => cat.press(message, 'Go'));
  expect(interaction).toMatchObject({
    guildId: '11',
    channelId: '12',
    user: { id: '13' },
    message: { id: '14' },
  });
  await expect(bob.press(message, 'Go')).rejects.toThrow('cannot see');
  expect(sandbox.addDm(cat, { id: '15' }).id).toBe('15');
});
