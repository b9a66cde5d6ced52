import { readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { PassThrough } from 'node:stream';
import { MessageFlags } from 'discord.js';
import { expect, it, vi } from 'vitest';
import { plainText } from '../../src/sandbox/markdown.js';
import { runTerminal } from '../../src/sandbox/terminal.js';
import { button, field, file, form, menu, PLAY, row, setUp } from './harness.js';

const BOARD = { type: 3, name: 'board', description: 'Style' };
const COMMANDS = [
  PLAY,
  { name: 'newgame', description: 'Start', options: [BOARD] },
  { name: 'rack', description: 'Rack' },
];

/** A tiny bot, by command name or custom id. */
const HANDLERS = {
  play: (i) =>
    i.isAutocomplete()
      ? i.respond([{ name: `${i.options.getFocused()}irk`, value: 'a' }])
      : i.reply(
          i.options.data.map(({ name, value, user }) => `${name}=${user ?? JSON.stringify(value)}`).join(' '),
        ),
  async newgame(i) {
    const style = i.options.getString('board');
    await i.deferReply();
    await i.editReply(`Board is ${style}`);
    const board = await i.channel.send({
      embeds: [
        { title: 'Scores', description: '```\n. * .\n```', fields: [{ name: 'Bag', value: '**86**' }] },
      ],
      files: style === 'image' ? [file('board.png', 'An empty board')] : [],
      components: [row(button('Join'), button('Type'), button('Thread'))],
    });
    await board.edit('Shrunk');
  },
  rack: (i) =>
    i.reply({
      content: 'Secret',
      components: [row(menu(['A', 'E', 'E'], { max_values: 3 }))],
      flags: MessageFlags.Ephemeral,
    }),
  menu: (i) => i.update(`Picked ${i.values}`),
  join: (i) => i.update(`${i.user} joined`),
  type: (i) => i.showModal(form({ type: 10, content: 'Your **rack**' }, field('word'), field('square'))),
  form: (i) =>
    i.reply(`Typed ${i.fields.getTextInputValue('word')} at ${i.fields.getTextInputValue('square')}`),
  async thread(i) {
    const thread = await i.channel.threads.create({ name: 'Game' });
    await thread.members.add(i.user.id);
    await i.reply(`See ${thread}`);
  },
};

async function open({ isTTY = false } = {}) {
  const { sandbox, client } = await setUp(COMMANDS);
  const work = [];
  client.on('interactionCreate', (i) => work.push(HANDLERS[i.commandName ?? i.customId](i)));
  const [input, output] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY }));
  let printed = '';
  output.on('data', (chunk) => (printed += chunk));
  const done = runTerminal(sandbox, { input, output, settled: async () => void (await Promise.all(work)) });
  return { client, input, done, printed: () => printed };
}

/** Pipes the lines in, as Windows would save them, and returns what was printed after each. */
async function type(...lines) {
  const { input, done, printed } = await open();
  input.end(`\uFEFF${lines.join('\r\n')}`);
  await done;
  return printed()
    .split(/^Player\d.*> .*\n/m)
    .slice(1)
    .map((text) => text.trim());
}

it('sends options as typed, with bare text for the first', async () => {
  expect(
    await type('/play 8G CAT', '/PLAY seats:2 word: a b private:yes rival:@player2 way:downwards'),
  ).toEqual(['word="8G CAT"', 'word="a b" seats=2 private=true rival=@Player2 way="down"']);
});

it('asks for a text board, and shows answers in place but not other edits', async () => {
  const [started, , joined] = await type('/newgame', 'as player2', 'press JOIN');
  expect(started).toBe('Board is text\n\nScores\n. * .\nBag: 86\nButtons: [Join] [Type] [Thread]');
  expect(joined).toMatch(/^@Player2 joined\nScores/);
});

it('saves a picture, and prints its path and alt text', async () => {
  const [printed] = await type('/newgame board:image');
  const [, path] = printed.match(/Saved (.*)\nAn empty board/);
  expect(readFileSync(path, 'utf8')).toBe('board.png');
  rmSync(dirname(path), { recursive: true });
});

it('keeps a private menu to its owner, who picks by number or label', async () => {
  const [rack, , denied, , byNumber, byLabel, tooMany] = await type(
    '/rack',
    'as 2',
    'pick 1',
    'as 1',
    'pick 2',
    'pick e a E',
    'pick a a',
  );
  expect(rack).toMatch(/^\(only Player1 sees this\)\nSecret\nTiles \(type "pick".*\n {2}1\. A\n/);
  expect(denied).toBe('Player2 can see no menu.');
  expect(byNumber).toContain('Picked v1\n');
  expect(byLabel).toContain('Picked v1,v0,v2\n');
  expect(tooMany).toMatch(/^Follow "pick"/);
});

it('fills a form from the next lines, or closes it on an empty one', async () => {
  const [, opened, , sent, , closed] = await type(
    '/newgame',
    'press type',
    'quit',
    '8H',
    'press type',
    '',
    'quit',
  );
  expect(opened).toContain('== Form ==\nYour rack\n\nYour word');
  expect([sent, closed]).toEqual(['Typed quit at 8H', 'Form closed.']);
});

it('follows the bot into a thread, and goes back', async () => {
  const [, entered, inThread, list, , back] = await type(
    '/newgame',
    'press thread',
    'press join',
    'go',
    'go general',
    'press join',
  );
  expect(entered).toMatch(/now in the thread #Game[^]*\(in #general\)\nSee #Game/);
  expect(inThread).toBe('Player1 can see no "join" button.');
  expect(list).toContain('1 #general, 2 #Game');
  expect(back).toContain('@Player1 joined');
});

it('shows suggestions and help, and stops at quit', async () => {
  expect(await type('suggest /play qu', 'help', 'quit', '/rack')).toEqual([
    'quirk',
    expect.stringMatching(/\/play \/newgame \/rack[^]*board:image/),
  ]);
});

it('answers bad input with one line', async () => {
  const faults = {
    hello: 'not a command',
    '/fly': 'no /fly command',
    '/play': 'needs its "word"',
    '/play a colour:red': 'no option "colour"',
    '/play a word:b': 'given twice',
    '/play a seats:two': 'whole number',
    '/play a rival:@Nobody': 'a member',
    '/rack now': 'takes no options',
    'suggest /rack': 'no suggestions',
    press: 'label of a button',
    'as 6': '1 to 5',
  };
  expect(await type(...Object.keys(faults))).toEqual(
    Object.values(faults).map((fault) => expect.stringMatching(`^.*${fault}.*$`)),
  );
});

it.each([
  ['Ctrl-C', '\x03'],
  ['Ctrl-D', '\x04'],
])('prints a message that arrives by itself, and leaves on %s', async (_, key) => {
  const { client, input, done, printed } = await open({ isTTY: true });
  await vi.waitUntil(() => client.channels.cache.size === 2);
  await client.channels.cache.last().send('Time is \x07up');
  input.write(key);
  await done;
  expect(printed()).toMatch(/\/newgame players:1[^]*Time is up\n\n.*Player1> /);
});

it.each([
  ['<@1> in <#1>: </play:22>', '@Ann in #Ann: /play'],
  ['in https://discord.com/channels/1/2/3, or https://discord.com/channels/@me/2', 'in #Ann, or #Ann'],
  ['-# **bold** \\*\\*not\\*\\* \\<@1>', 'bold **not** <@1>'],
  ['`A ** \\?`', '`A ** \\?`'],
  [`<t:${Math.round(Date.now() / 1000) + 7300}:R>`, 'in 2 hours'],
  [`<t:${new Date(2026, 0, 15, 12).getTime() / 1000}:D>`, 'Jan 15, 2026'],
])('reads markup as plain text, case %#', (markup, text) => {
  expect(plainText(markup, () => 'Ann')).toBe(text);
});
