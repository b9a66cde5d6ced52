import { expect, test } from 'vitest';
import { tileSetOf } from '../../src/core/tilesets/index.js';
import { scratchFile } from '../support/scratch.js';
import { startWebBot } from '../support/web.js';
import { middleOf, openBoard, photograph } from './board.js';
import { PHONE } from './chromium.js';

/** A game of two on a list of a few words, named Club, and the board of the first to move. */
async function startIn(language, words, racks, settings = {}) {
  const file = scratchFile('Club.txt', words.join('\n'));
  const bot = await startWebBot({ wordLists: { [`WORD_LIST_${language.toUpperCase()}`]: file } });
  const players = await bot.seat(racks, { language });
  await bot.rig((game) => {
    const changed = { ...game.settings, ...settings };
    return { ...game, settings: changed, tileSet: tileSetOf(changed) };
  });
  const board = await openBoard(bot, players[0]);
  /** Keys of any layout, which Playwright's own keyboard lacks. */
  async function type(keys, modifiers = 0) {
    for (const key of keys)
      await board.devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, modifiers });
  }
  return { bot, players, board, type };
}

const ALT_GR = 3;

test('in Catalan, L·L, NY, QU and Ç are typed on the board and in the dialogs', async () => {
  const { bot, players, board, type } = await startIn('ca', ['cel·la', 'any', 'que'], ['CEĿAÇɊ?', 'ŇAEIORS']);
  await board.shows('.news', 'Words: Club');
  await board.press('Exchange');
  await board.find('dialog').waitFor();
  await type('l-lquç');
  await expect
    .poll(() => board.find('dialog [aria-pressed="true"]').allTextContents())
    .toEqual(['L·L', 'Ç', 'QU']);
  await board.confirm('Close');

  await board.drag(board.tile('?'), board.square('A1'));
  await board.find('dialog').waitFor();
  await type('n');
  await board.shows('dialog [aria-pressed="true"]', 'N');
  await photograph(board, 'catalan-blank', [PHONE]);
  await type('y');
  await expect.poll(board.draft).toBe('A1 NY');
  await board.press('Recall');

  await type('çel.la');
  await expect.poll(board.draft).toBe('H8 Ç, I8 E, J8 L·L, K8 A');
  await type(['Enter']);
  await board.shows('[role="alert"]', 'Club does not have ÇEL·LA');
  await photograph(board, 'catalan', [PHONE]);
  await type(['Escape', ...'cel·la']);
  await board.press(/^Play \d/);
  await board.shows('.news', 'You played CEL·LA');
  await bot.send(players[1], 'play', { word: 'K8 ANY' });
  await board.shows('[data-square="K9"]', 'NY');
});

test('in Polish, Ł and Ź are typed with AltGr, and drawn in the page’s own font', async () => {
  const { bot, players, board, type } = await startIn('pl', ['łódź', 'dom'], ['ŁÓDŹĄĘŻ', 'OMAEIRS']);
  await type('łó', ALT_GR);
  await type('d');
  await type('ź', ALT_GR);
  await board.press(/^Play \d/);
  await board.shows('.news', 'You played ŁÓDŹ');
  await bot.send(players[1], 'play', { word: 'J8 DOM' });
  await board.shows('.news', 'DOM');

  await board.page.evaluate(() => document.fonts.ready);
  const send = (method, params) => board.devtools.send(method, params);
  await Promise.all([send('DOM.enable'), send('CSS.enable')]);
  const { root } = await send('DOM.getDocument');
  const { nodeId } = await send('DOM.querySelector', {
    nodeId: root.nodeId,
    selector: '[data-square="H8"] .tile span',
  });
  const { fonts } = await send('CSS.getPlatformFontsForNode', { nodeId });
  expect(new Set(fonts.map(({ isCustomFont }) => isCustomFont))).toEqual(new Set([true]));
  await photograph(board, 'polish', [PHONE]);
});

test('in Swedish, Å is a tile of its own', async () => {
  const { board, type } = await startIn('sv', ['år'], ['AÅÄÖRST', 'OMAEIRS']);
  await type('år');
  await expect.poll(board.draft).toBe('H8 Å, I8 R');
  await photograph(board, 'swedish', [PHONE]);
});

test('a transposed board letters its rows, and is dragged, tapped and typed on as it is seen', async () => {
  const { bot, board, type } = await startIn('fr', ['œuf'], ['OEUFRST', 'OMAEIRS'], { transposed: true });
  const labels = async (selector) => (await board.find(selector).innerText()).split(/\s+/).slice(0, 2);
  expect([await labels('.column-names'), await labels('.row-names')]).toEqual([
    ['1', '2'],
    ['A', 'B'],
  ]);
  expect(await board.find('.row-names').isVisible()).toBe(true);
  const [first, second] = [await middleOf(board.square('H8')), await middleOf(board.square('H9'))];
  expect([second.x > first.x, second.y]).toEqual([true, first.y]);

  await board.drag(board.tile('R'), board.square('B5'));
  await board.tap(board.square('C2'));
  expect(await board.square('C2').getAttribute('aria-label')).toContain('Going across');
  for (const letter of 'ST') await board.tap(board.tile(letter));
  expect(await board.draft()).toBe('B5 R, C2 S, C3 T');
  await type(['Escape', 'ArrowLeft', ...'œuf']);
  await expect.poll(board.draft).toBe('H7 O, H8 E, H9 U, H10 F');
  await photograph(board, 'transposed', [PHONE]);
  await board.press(/^Play \d/);
  await board.shows('.news', 'OEUF at H7');
  expect((await bot.view()).events.at(-1).placement.direction).toBe('down');
});
