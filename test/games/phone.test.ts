import { describe, expect, test } from 'vitest';
import { spell } from '../../src/rules/placement.js';
import { menusOf } from '../../src/sandbox/user.js';
import { labelsOf, openClub, rackIn, textOf } from '../support/club.js';
import { anyPlay } from '../support/positions.js';

test('three play a whole game with only bare words, menus and buttons', async () => {
  const club = await openClub({ seed: 3 });
  const players = await club.seat(3);
  const panels = [];
  for (let turn = 0; !labelsOf(club.board()).includes('Rematch'); turn++) {
    const player = players[turn % 3];
    const panel = (panels[turn % 3] ??= await club.press(player, club.board(), 'Rack'));
    const { board } = await club.view();
    const play = anyPlay({ board, rack: rackIn(panel) });
    if (turn === 1) {
      const [menu] = menusOf(await club.press(player, panel, 'Exchange'));
      await club.settle(player.select(panel, menu.custom_id, [menu.options[0].value]));
    } else if (play) {
      const form = await club.press(player, panel, 'Play');
      await club.settle(player.submit(form, { word: spell(board, play).toLowerCase() }));
      const [menu] = menusOf(panel);
      if (menu) await club.settle(player.select(panel, menu.custom_id, [menu.options[1].value]));
      await club.press(player, panel, 'Confirm');
    } else {
      await club.press(player, await club.press(player, panel, 'Pass'), 'Confirm');
    }
    expect(panel.content).toMatch(/^You (played|passed|exchanged)/);
    expect(panel.attachments).toHaveLength(1);
  }
  expect((await club.view()).events.filter(({ type }) => type === 'play').length).toBeGreaterThan(30);
});

describe('autocomplete', () => {
  test('lists where the word fits, and its label and value both play it at once', async () => {
    for (const part of ['name', 'value']) {
      const club = await openClub();
      const [ann] = await club.seat(['AEKQRU?']);
      const choices = await ann.autocomplete(club.channel, 'play', { word: 'quirk' }, 'word');
      expect([choices.length, choices[1].name]).toEqual([10, 'H4 down QU[I]RK · 54 points']);
      await club.send(ann, 'play', { word: choices[1][part] });
      expect((await club.view()).scores).toEqual([54]);
    }
  });

  test.each([
    [{ word: 'at', at: 'H8', direction: 'down' }, 'AT'],
    [{ word: 'down', at: '8H' }, 'DOWN'],
  ])(
    'an entry offered for %o plays its own word, with the other options still set',
    async (options, word) => {
      const club = await openClub();
      const [ann] = await club.seat(['ADNOTWW']);
      const [choice] = await ann.autocomplete(club.channel, 'play', options, 'word');
      expect((await club.send(ann, 'play', { ...options, word: choice.value })).content).toContain(
        `played **${word}**`,
      );
    },
  );

  test.each([
    ['', 'Your rack: A C E E E E T'],
    ['zzq', 'does not have ZZQ'],
    ['quiz', 'QUIZ fits nowhere. You are short of Q, U, I and Z'],
    ['1A cat', 'centre'],
  ])('"%s" gets a notice, which plays nothing', async (word, notice) => {
    const club = await openClub();
    const [ann] = await club.seat(['ACEEEET']);
    const [choice] = await ann.autocomplete(club.channel, 'play', { word }, 'word');
    expect(choice.name).toContain(notice);
    expect((await club.send(ann, 'play', { word: choice.value })).content).toContain('only a note');
    expect((await club.view()).turn).toBe(0);
  });
});

describe('previews', () => {
  test('show the working, off turn too, and are checked again when stale', async () => {
    const club = await openClub();
    const [ann, bob] = await club.seat(['ACEEOOT', 'IIOQUUX']);
    await club.send(ann, 'play', { word: '8G CAT' });
    await club.send(bob, 'pass');
    const plan = await club.send(bob, 'play', { word: '9H XI', preview: true });
    expect(plan.content).toContain('X 8 + I 1×2 = 10\nA 1 + X 8 = 9\nT 1 + I 1×2 = 3');
    expect((await club.press(bob, plan, 'Confirm')).content).toContain('not your turn');

    await club.send(ann, 'pass');
    expect((await club.press(bob, plan, 'Confirm')).content).toContain('still fits');
    expect((await club.view()).scores).toEqual([10, 0]);
    await club.press(bob, plan, 'Confirm');
    expect((await club.view()).scores).toEqual([10, 22]);
  });

  test('are refused once their squares are taken', async () => {
    const club = await openClub();
    const [ann, bob] = await club.seat(['ACEEOOT', 'DGIOQUU']);
    const plan = await club.send(bob, 'play', { word: 'dog' });
    await club.send(ann, 'play', { word: '8G CAT' });
    expect((await club.press(bob, plan, 'Confirm')).content).toContain('no longer fits');
  });
});

describe('the rack panel', () => {
  test('keeps its order through other moves and a restart', async () => {
    const club = await openClub();
    const [ann, bob] = await club.seat(['ACEEOOT', 'DGINQUU']);
    const panel = await club.send(bob, 'rack', { order: 'ing' });
    expect(rackIn(panel)).toBe('INGDQUU');
    const shuffled = rackIn(await club.press(bob, panel, 'Shuffle'));
    await club.send(ann, 'play', { word: '8G CAT' });
    await club.restart();
    expect([shuffled === 'INGDQUU', rackIn(await club.send(bob, 'rack'))]).toEqual([false, shuffled]);
    expect((await club.send(bob, 'rack', { order: 'z' })).content).toContain('short of Z');
  });

  test('exchanges repeated letters, explains a blank, and needs no picture', async () => {
    const club = await openClub();
    const [ann] = await club.seat(['AEEEQV?'], { board: 'text' });
    const panel = await club.send(ann, 'rack');
    expect([panel.attachments, textOf(panel)]).toEqual([[], expect.stringMatching(/is a blank[^]*```/)]);
    await club.press(ann, panel, 'Exchange');
    await club.settle(ann.select(panel, 'Tiles to exchange', ['E1', 'E3']));
    expect((await club.stored()).table.game.log[1].exchanged).toBe('EE');
  });

  test('Pass tapped twice in a solo game passes once', async () => {
    const club = await openClub();
    const [ann] = await club.seat(1);
    const question = structuredClone(await club.press(ann, await club.send(ann, 'rack'), 'Pass'));
    await club.press(ann, question, 'Confirm');
    await club.press(ann, question, 'Confirm');
    expect((await club.view()).turn).toBe(1);
  });
});

describe('definitions', () => {
  test.each([
    ['mice', /✅ \*\*MICE\*\* .*Tripleword English[^]*from MOUSE/],
    [' Qi ', /✅[^]*model-written/],
    ['zzzq', /❌/],
    ['two words', /Give one word/],
  ])('/check %s answers privately, anywhere', async (word, answer) => {
    const club = await openClub();
    const reply = await club.send(club.people[0], 'check', { word }, club.sandbox.addForeignChannel());
    expect([reply.ephemeral, reply.content]).toEqual([true, expect.stringMatching(answer)]);
  });

  test.each([
    ['ZEBU', true],
    ['CAT', false],
    ['DAGO', false],
  ])('an announcement of %s defines it: %s', async (word, defined) => {
    const club = await openClub();
    const [ann] = await club.seat([word]);
    await club.send(ann, 'play', { word: `8G ${word}` });
    expect(club.board().content).toContain('played');
    expect(club.board().content.includes(`-# ${word}`)).toBe(defined);
  });
});
