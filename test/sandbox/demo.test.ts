import { once } from 'node:events';
import { request } from 'node:http';
import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { parseMarkdown } from '../../src/sandbox/markdown.js';
import { demoOf } from './demo-rig.js';
import { button, field, file, form, menu, PLAY, row } from './harness.js';

const SETTINGS = {
  name: 'settings',
  name_localizations: { fr: 'réglages' },
  description: 'Set things',
  description_localizations: { fr: 'Régler' },
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  options: [
    { type: 7, name: 'daily-channel', description: 'Where', channel_types: [0] },
    {
      type: 3,
      name: 'rules',
      name_localizations: { fr: 'règles' },
      description: 'Which',
      choices: [{ name: 'casual', name_localizations: { fr: 'détente' }, value: 'c' }],
    },
  ],
};
const COMMANDS = [PLAY, SETTINGS, { name: 'rack', description: 'Rack' }];

const echo = (i) =>
  i.reply(
    [i.locale, ...i.options.data.map((each) => each.channel?.name ?? each.user?.username ?? each.value)].join(
      ' ',
    ),
  );

const HANDLERS = {
  play: (i) =>
    i.isAutocomplete()
      ? i.respond([{ name: 'QUIRK for 46', value: `8D ${i.options.getFocused()}irk` }])
      : echo(i),
  settings: echo,
  async rack(i) {
    await i.deferReply({ flags: MessageFlags.Ephemeral });
    await i.editReply({
      content: 'Secret',
      files: [file('rack.png', 'A rack'), file('page.html')],
      components: [row(button('Type'), button('Thread')), row(menu(['A', 'E'], { max_values: 2 }))],
    });
  },
  menu: (i) => i.update(`Picked ${i.values}`),
  type: (i) => i.showModal(form(field('word'))),
  form: (i) => i.reply(`Typed ${i.fields.getTextInputValue('word')}`),
  async thread(i) {
    await (await i.channel.threads.create({ name: 'Game' })).send('Inside');
    await i.update('Made');
  },
};

async function open() {
  const demo = await demoOf(COMMANDS, HANDLERS);
  const at = (path, viewer) => new URL(`${path}?${new URLSearchParams(viewer)}`, demo.url);
  const act = async (action, viewer = {}) =>
    (await fetch(at('actions', viewer), { method: 'POST', body: JSON.stringify(action) })).json();

  async function view(viewer = {}) {
    const socket = new WebSocket(at('events', viewer));
    const [data] = await once(socket, 'message');
    socket.terminate();
    return JSON.parse(data);
  }

  const newest = async (viewer) => (await view(viewer)).messages.at(-1);
  const suggest = async (line, viewer) =>
    (await act({ type: 'suggest', line }, viewer)).suggestions.map((each) => each.line);
  return { ...demo, act, view, newest, suggest, second: { member: (await view()).members[1].id } };
}

it('suggests commands, options and values from what the bot registered', async () => {
  const { suggest, second } = await open();
  const expected = {
    '/': ['/play ', '/settings ', '/rack '],
    '/RA': ['/rack '],
    '/rack ': [],
    '/play ': ['/play word:'],
    '/play qu': ['/play 8D quirk '],
    '/play word:qu': ['/play word:8D quirk '],
    '/play cat seats:2 ': ['private:', 'rival:', 'way:'].map((name) => `/play cat seats:2 ${name}`),
    '/play cat seats:2 r': ['/play cat seats:2 rival:'],
    '/play cat private:': ['/play cat private:True ', '/play cat private:False '],
    '/play cat rival:player3': ['/play cat rival:@Player3 '],
    '/play cat way:d': ['/play cat way:Downwards '],
    '/settings daily-channel:#ga': ['/settings daily-channel:#games '],
  };
  for (const [line, lines] of Object.entries(expected)) expect(await suggest(line), line).toEqual(lines);
  expect(await suggest('/', second)).toEqual(['/play ', '/rack ']);
});

it('sends each type of option, and says who used the command', async () => {
  const { act, newest, second } = await open();
  await act(
    { type: 'command', line: '/play a b seats:2 private:True rival:@Player3 way:Downwards ' },
    second,
  );
  expect(await newest()).toMatchObject({
    content: 'en-US a b 2 true player3 down',
    answers: { member: 'Player2', command: 'play' },
  });
  await act({ type: 'command', line: '/settings daily-channel:#games' });
  expect((await newest()).content).toBe('en-US games');
});

it('offers and takes commands in the language of each member', async () => {
  const { act, view, newest, suggest, second } = await open();
  expect((await view()).locales).toEqual(['en-US', 'fr']);
  await act({ type: 'locale', locale: 'fr' });
  expect(await suggest('/ré')).toEqual(['/réglages ']);
  expect(await suggest('/réglages règles:')).toEqual(['/réglages règles:détente ']);
  await act({ type: 'command', line: '/réglages règles:détente' });
  expect((await newest()).content).toBe('fr c');
  expect((await view(second)).locale).toBe('en-US');
});

it('keeps a private message, with its menu and form, to its owner', async () => {
  const { act, newest, second } = await open();
  await act({ type: 'command', line: '/rack' });
  const rack = await newest();
  expect(rack).toMatchObject({ content: 'Secret', isPrivate: true, isEdited: false });
  expect(await newest(second)).toBeUndefined();

  const pick = { type: 'select', messageId: rack.id, customId: 'menu', values: ['v1', 'v0'] };
  expect(await act(pick, second)).toEqual({ error: 'Player2 cannot see that message.' });
  await act(pick);
  expect(await newest()).toMatchObject({ id: rack.id, content: 'Picked v1,v0', isEdited: true });

  expect((await act({ type: 'press', messageId: rack.id, customId: 'type' })).form.title).toBe('Form');
  const submit = { type: 'submit', customId: 'form', texts: { word: 'cat' } };
  expect(await act(submit, second)).toEqual({ error: 'That form is not open.' });
  await act(submit);
  expect((await newest(second)).content).toBe('Typed cat');
});

it('lists a new thread under its channel, and refuses it where an option takes no thread', async () => {
  const { act, view, newest, suggest } = await open();
  await act({ type: 'command', line: '/rack' });
  await act({ type: 'press', messageId: (await newest()).id, customId: 'thread' });
  const { channels } = await view();
  expect(channels.map(({ name }) => name)).toEqual(['general', 'Game', 'games', 'Group DM']);
  expect((await newest({ channel: channels[1].id })).content).toBe('Inside');
  expect(await suggest('/settings daily-channel:ga')).toEqual(['/settings daily-channel:#games ']);
  expect((await act({ type: 'command', line: '/settings daily-channel:#Game' })).error).toContain('suitable');
});

it('serves a picture as a picture, and no file as a page', async () => {
  const { act, newest, url } = await open();
  await act({ type: 'command', line: '/rack' });
  const responses = await Promise.all((await newest()).files.map((each) => fetch(new URL(each.url, url))));
  expect(responses.map(({ headers }) => headers.get('content-type'))).toEqual([
    'image/png',
    'application/octet-stream',
  ]);
  expect(await responses[1].text()).toBe('page.html');
  expect((await fetch(new URL('files/1/1', url))).status).toBe(404);
});

it('answers bad input with its cause', async () => {
  const { act, second } = await open();
  const faults = [
    [{ type: 'command', line: 'hello' }, 'only slash commands'],
    [{ type: 'command', line: '/fly' }, 'no /fly command'],
    [{ type: 'command', line: '/settings' }, 'may not use'],
    [{ type: 'command', line: `/play ${'a'.repeat(70_000)}` }, 'too long'],
    [{ type: 'press', messageId: '1', customId: 'type' }, 'deleted'],
    [{ type: 'locale', locale: 'xx' }, 'not an action'],
    [{ type: 'command' }, 'not an action'],
    [undefined, 'not an action'],
  ];
  for (const [action, cause] of faults) expect((await act(action, second)).error).toContain(cause);
});

it('refuses other hosts and origins, for the board and its socket too', async () => {
  const { url, board } = await open();
  board.server.on('request', (_, response) => response.end());
  board.server.on('upgrade', (_, stream) => stream.end('HTTP/1.1 200 OK\r\n\r\n'));

  async function isServed([path, more], headers) {
    const sent = request(new URL(path, url), { agent: false, headers: { ...headers, ...more } }).end();
    const [response] = await once(sent, 'response').catch(() => []);
    response?.destroy();
    return response?.statusCode === 200;
  }

  const targets = [['/'], ['/board/'], ['/board/socket', { connection: 'upgrade', upgrade: 'websocket' }]];
  const events = (origin) => once(new WebSocket(new URL('events', url), { origin }), 'message');
  await events(url.origin);
  await expect(events('http://example.test')).rejects.toThrow();
  for (const target of targets) {
    for (const headers of [{}, { origin: url.origin }, { host: `localhost:${url.port}` }])
      expect(await isServed(target, headers)).toBe(true);
    for (const headers of [
      { host: `example.test:${url.port}` },
      { origin: 'http://example.test' },
      { origin: 'http://127.0.0.1' },
      { origin: 'null' },
    ])
      expect(await isServed(target, headers)).toBe(false);
  }
});

it('reads nested markdown, and leaves what is escaped as text', () => {
  const shape = (span) => (span.spans ? { [span.kind]: span.spans.map(shape).join('') } : span.text);
  const read = (markdown) =>
    parseMarkdown(markdown, () => 'Ann')
      .map(shape)
      .filter(Boolean);
  expect(read('**a\\*\\*b\\*** *free* ||<@1>||')).toEqual([
    { bold: 'a**b*' },
    ' ',
    { italic: 'free' },
    ' ',
    { spoiler: '@Ann' },
  ]);
  expect(read('2 * 3 * 4 **open')).toEqual(['2 * 3 * 4 **open']);
});
