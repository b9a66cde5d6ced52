import { describe, expect, test } from 'vitest';
import { spell } from '../../../src/core/rules/placement.js';
import { menusOf } from '../../../src/sandbox/user.js';
import { anyPlay } from '../../support/positions.js';
import { labelsOf, rackIn, startTestBot, textOf } from '../../support/test-bot.js';

test('three play a whole game with only bare words, menus and buttons', async () => {
  const bot = await startTestBot({ seed: 3 });
  const players = await bot.seat(3);
  const panels = [];
  for (let turn = 0; !labelsOf(bot.board()).includes('Rematch'); turn++) {
    const player = players[turn % 3];
    const panel = (panels[turn % 3] ??= await bot.press(player, bot.board(), 'Rack'));
    const { board } = await bot.view();
    const play = anyPlay({ board, rack: rackIn(panel) });
    if (turn === 1) {
      const [menu] = menusOf(await bot.press(player, panel, 'Exchange'));
      await bot.settle(player.select(panel, menu.custom_id, [menu.options[0].value]));
    } else if (play) {
      const form = await bot.press(player, panel, 'Play');
      await bot.settle(player.submit(form, { word: spell(board, play).toLowerCase() }));
      const [menu] = menusOf(panel);
      if (menu) await bot.settle(player.select(panel, menu.custom_id, [menu.options[1].value]));
      await bot.press(player, panel, 'Confirm');
    } else {
      await bot.press(player, await bot.press(player, panel, 'Pass'), 'Confirm');
    }
    expect(panel.content).toMatch(/^You (played|passed|exchanged)/);
    expect(panel.attachments).toHaveLength(1);
  }
  expect((await bot.view()).events.filter(({ type }) => type === 'play').length).toBeGreaterThan(30);
});

describe('autocomplete', () => {
  test('lists where the word fits, and its label and value both play it at once', async () => {
    for (const part of ['name', 'value']) {
      const bot = await startTestBot();
      const [ann] = await bot.seat(['AEKQRU?']);
      const choices = await ann.autocomplete(bot.channel, 'play', { word: 'quirk' }, 'word');
      expect([choices.length, choices[1].name]).toEqual([10, 'H4 down QU[I]RK · 54 points']);
      await bot.send(ann, 'play', { word: choices[1][part] });
      expect((await bot.view()).scores).toEqual([54]);
    }
  });

  test.each([
    [{ word: 'at', at: 'H8', direction: 'down' }, 'AT'],
    [{ word: 'down', at: '8H' }, 'DOWN'],
  ])(
    'an entry offered for %o plays its own word, with the other options still set',
    async (options, word) => {
      const bot = await startTestBot();
      const [ann] = await bot.seat(['ADNOTWW']);
      const [choice] = await ann.autocomplete(bot.channel, 'play', options, 'word');
      expect((await bot.send(ann, 'play', { ...options, word: choice.value })).content).toContain(
        `played **${word}**`,
      );
    },
  );

  test.each([
    ['', 'Your rack: A C E E E E T'],
    ['zzq', 'does not have ZZQ'],
    ['quiz', 'QUIZ fits nowhere. You need one more Q, one more U'],
    ['1A cat', 'centre'],
  ])('"%s" gets a notice, which plays nothing', async (word, notice) => {
    const bot = await startTestBot();
    const [ann] = await bot.seat(['ACEEEET']);
    const [choice] = await ann.autocomplete(bot.channel, 'play', { word }, 'word');
    expect(choice.name).toContain(notice);
    expect((await bot.send(ann, 'play', { word: choice.value })).content).toContain('not a move');
    expect((await bot.view()).turn).toBe(0);
  });
});

describe('previews', () => {
  test('show the working, off turn too, and are checked again when stale', async () => {
    const bot = await startTestBot();
    const [ann, bob] = await bot.seat(['ACEEOOT', 'IIOQUUX']);
    await bot.send(ann, 'play', { word: '8G CAT' });
    await bot.send(bob, 'pass');
    const plan = await bot.send(bob, 'play', { word: '9H XI', preview: true });
    expect(plan.content).toContain('X 8 + I 1×2 = 10\nA 1 + X 8 = 9\nT 1 + I 1×2 = 3');
    expect((await bot.press(bob, plan, 'Confirm')).content).toContain('not your turn');

    await bot.send(ann, 'pass');
    expect((await bot.press(bob, plan, 'Confirm')).content).toContain('still fits');
    expect((await bot.view()).scores).toEqual([10, 0]);
    await bot.press(bob, plan, 'Confirm');
    expect((await bot.view()).scores).toEqual([10, 22]);
  });

  test('are refused once their squares are taken', async () => {
    const bot = await startTestBot();
    const [ann, bob] = await bot.seat(['ACEEOOT', 'DGIOQUU']);
    const plan = await bot.send(bob, 'play', { word: 'dog' });
    await bot.send(ann, 'play', { word: '8G CAT' });
    expect((await bot.press(bob, plan, 'Confirm')).content).toContain('no longer fits');
  });
});

describe('the rack panel', () => {
  test('keeps its order through other moves and a restart', async () => {
    const bot = await startTestBot();
    const [ann, bob] = await bot.seat(['ACEEOOT', 'DGINQUU']);
    const panel = await bot.send(bob, 'rack', { order: 'ing' });
    expect(rackIn(panel)).toBe('INGDQUU');
    const shuffled = rackIn(await bot.press(bob, panel, 'Shuffle'));
    await bot.send(ann, 'play', { word: '8G CAT' });
    await bot.restart();
    expect([shuffled === 'INGDQUU', rackIn(await bot.send(bob, 'rack'))]).toEqual([false, shuffled]);
    expect((await bot.send(bob, 'rack', { order: 'z' })).content).toContain('one more Z');
  });

  test('exchanges repeated letters, explains a blank, and needs no picture', async () => {
    const bot = await startTestBot();
    const [ann] = await bot.seat(['AEEEQV?'], { board: 'text' });
    const panel = await bot.send(ann, 'rack');
    expect([panel.attachments, textOf(panel)]).toEqual([[], expect.stringMatching(/is a blank[^]*```/)]);
    await bot.press(ann, panel, 'Exchange');
    await bot.settle(ann.select(panel, 'Tiles to exchange', ['E1', 'E3']));
    expect((await bot.stored()).table.game.log[1].exchanged).toBe('EE');
  });

  test('Pass tapped twice in a solo game passes once', async () => {
    const bot = await startTestBot();
    const [ann] = await bot.seat(1);
    const question = structuredClone(await bot.press(ann, await bot.send(ann, 'rack'), 'Pass'));
    await bot.press(ann, question, 'Confirm');
    await bot.press(ann, question, 'Confirm');
    expect((await bot.view()).turn).toBe(1);
  });
});

describe('definitions', () => {
  test.each([
    ['mice', /✅ \*\*MICE\*\* .*Tripleword English[^]*from MOUSE/],
    [' Qi ', /✅[^]*model-written/],
    ['zzzq', /❌/],
    ['two words', /✓ TWO\n✓ WORDS/],
  ])('/check %s answers privately, anywhere', async (word, answer) => {
    const bot = await startTestBot();
    const reply = await bot.send(bot.people[0], 'check', { word }, bot.sandbox.addForeignChannel());
    expect([reply.ephemeral, reply.content]).toEqual([true, expect.stringMatching(answer)]);
  });

  test.each([
    ['ZEBU', true],
    ['CAT', false],
    ['DAGO', false],
  ])('an announcement of %s defines it: %s', async (word, defined) => {
    const bot = await startTestBot();
    const [ann] = await bot.seat([word]);
    await bot.send(ann, 'play', { word: `8G ${word}` });
    expect(bot.board().content).toContain('played');
    expect(bot.board().content.includes(`-# ${word}`)).toBe(defined);
  });
});
