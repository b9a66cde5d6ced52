import { createCanvas, loadImage } from '@napi-rs/canvas';
import { beforeEach, expect, test, vi } from 'vitest';
import { columnOf, EMPTY_BOARD, rowOf, SIZE } from '../../../src/core/rules/board.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { TILE_SETS, tileSetOf } from '../../../src/core/tilesets/index.js';
import { allTilesOf, alphabetOf } from '../../../src/core/tilesets/tile-set.js';
import { boardImage } from '../../../src/platform/images/board-image.js';
import { CELL, FRAME, RACK_CELL, RACK_GAP, STAND_MARGIN } from '../../../src/platform/images/sprites.js';
import * as theme from '../../../src/platform/images/theme.js';
import { scratchFolder } from '../../support/scratch.js';

vi.mock('../../../src/platform/images/pen.js', { spy: true });

// Sprites that an earlier run cached would hide a fault in drawing them.
beforeEach(() => void vi.stubEnv('XDG_CACHE_HOME', scratchFolder()));

async function decode(png: Buffer) {
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const coloursIn = (left: number, top: number, side: number) => {
    const rgba = Buffer.from(pen.getImageData(left, top, side, side).data);
    return Array.from({ length: side * side }, (_, pixel) => rgba.readUIntBE(pixel * 4, 3));
  };
  const cell = (square: number) =>
    coloursIn(FRAME + columnOf(square) * CELL, FRAME + rowOf(square) * CELL, CELL);
  return { image, coloursIn, cell };
}

/** The colours in each of the stand's seven places. */
async function slotsOf(rack: string) {
  const { image, coloursIn } = await decode(await boardImage(ENGLISH_TILES, EMPTY_BOARD, [], rack));
  return Array.from({ length: 7 }, (_, slot) =>
    coloursIn(FRAME + STAND_MARGIN + slot * (RACK_CELL + RACK_GAP), image.width + STAND_MARGIN, RACK_CELL),
  );
}

test('is square, with coordinates on all four edges', async () => {
  const { image, coloursIn } = await decode(await boardImage(ENGLISH_TILES, EMPTY_BOARD, []));
  expect(image.width).toBe(image.height);
  for (const edge of [0, image.width - FRAME]) {
    expect(coloursIn(FRAME, edge, FRAME)).toContain(theme.COORDINATE);
    expect(coloursIn(edge, FRAME, FRAME)).toContain(theme.COORDINATE);
  }
});

test('colours and labels each premium', async () => {
  const { cell } = await decode(await boardImage(ENGLISH_TILES, EMPTY_BOARD, []));
  const { TW, DL, DW, TL } = theme.PREMIUM_SQUARES;
  expect([0, 3, 16, 20].map(cell)).toEqual(
    [TW, DL, DW, TL].map(({ face, ink }) => expect.arrayContaining([face, ink])),
  );
});

test('tells apart a tile, a blank and the last play', async () => {
  const { cell } = await decode(await boardImage(ENGLISH_TILES, 'AaA' + EMPTY_BOARD.slice(3), [2]));
  const telltales = [theme.TILE.face, theme.MARKED_TILE.face, theme.TILE_INK, theme.BLANK_INK];
  expect([0, 1, 2].map((square) => telltales.filter((colour) => cell(square).includes(colour)))).toEqual([
    [theme.TILE.face, theme.TILE_INK],
    [theme.TILE.face, theme.BLANK_INK],
    [theme.MARKED_TILE.face, theme.TILE_INK],
  ]);
});

test.each(Object.values(TILE_SETS))('draws every letter of $language differently', async (tileSet) => {
  const blanks = alphabetOf(tileSet).toLowerCase();
  const { cell } = await decode(await boardImage(tileSet, blanks + EMPTY_BOARD.slice(blanks.length), []));
  expect(new Set(Array.from(blanks, (_, square) => cell(square).join())).size).toBe(blanks.length);
});

test('a French game’s board is transposed, with its coordinates, and an older one is not', async () => {
  const board = '.K' + EMPTY_BOARD.slice(2);
  const usual = await decode(await boardImage(TILE_SETS.fr, board, []));
  const turned = await decode(await boardImage(tileSetOf({ language: 'fr', transposed: true }), board, []));
  expect(turned.cell(SIZE)).toEqual(usual.cell(1));
  expect(turned.cell(1)).not.toContain(theme.TILE.face);
  const along = FRAME + (CELL - FRAME) / 2;
  expect(turned.coloursIn(0, along, FRAME)).toEqual(usual.coloursIn(along, 0, FRAME));
});

test('labels premiums in the game’s language, unless given another', async () => {
  const corner = async (language, locale = undefined) =>
    (await decode(await boardImage(TILE_SETS[language], EMPTY_BOARD, [], undefined, locale))).cell(0).join();
  const corners = await Promise.all(['en', 'es', 'fr', 'de'].map((language) => corner(language)));
  expect(new Set(corners).size).toBe(4);
  expect(await corner('en', 'de')).toBe(corners[3]);
});

test('stays under 50 KB with all 100 tiles scattered over the board', async () => {
  const squares = Array.from(EMPTY_BOARD);
  Array.from(allTilesOf(ENGLISH_TILES).replaceAll('?', 'e')).forEach(
    (tile, index) => (squares[(index * 97) % SIZE ** 2] = tile),
  );
  expect((await boardImage(ENGLISH_TILES, squares.join(''), [0, 97])).length).toBeLessThan(50_000);
});

test('shows a rack in the order given', async () => {
  const forwards = (await slotsOf('QUIRKED')).map(String);
  expect(new Set(forwards).size).toBe(7);
  expect((await slotsOf('DEKRIUQ')).map(String)).toEqual(forwards.reverse());
});

test('tells apart a letter, a blank and a gap on the stand', async () => {
  const telltales = [theme.TILE.face, theme.TILE_INK, theme.BLANK_INK];
  const slots = (await slotsOf('A?')).slice(0, 3);
  expect(slots.map((slot) => telltales.filter((colour) => slot.includes(colour)))).toEqual([
    [theme.TILE.face, theme.TILE_INK],
    [theme.TILE.face],
    [],
  ]);
});

test('keeps the stand when the rack is empty', async () => {
  for (const slot of await slotsOf('')) expect(slot).toContain(theme.STAND.back);
});

test('draws no sprite after the first picture, and the next process reads the same ones from the cache', async () => {
  const picture = [ENGLISH_TILES, 'JjXx' + EMPTY_BOARD.slice(4), [0, 1], 'VWXYZ?'];
  async function inNewProcess() {
    vi.resetModules();
    const { boardImage } = await import('../../../src/platform/images/board-image.js');
    const createPen = vi.mocked((await import('../../../src/platform/images/pen.js')).createPen).mockClear();
    await boardImage(ENGLISH_TILES, EMPTY_BOARD, []);
    const drawn = createPen.mock.calls.length;
    const png = await boardImage(...picture);
    expect(createPen).toHaveBeenCalledTimes(drawn);
    return { png, drawn };
  }
  const first = await inNewProcess();
  expect(first.drawn).toBeGreaterThan(0);
  expect(await inNewProcess()).toEqual({ png: first.png, drawn: 0 });
});

test('a picture that failed is drawn the next time', async () => {
  vi.resetModules();
  const { boardImage } = await import('../../../src/platform/images/board-image.js');
  const { createPen } = await import('../../../src/platform/images/pen.js');
  vi.mocked(createPen).mockImplementationOnce(() => {
    throw new Error('Too many open files');
  });
  await expect(boardImage(ENGLISH_TILES, EMPTY_BOARD, [])).rejects.toThrow('Too many open files');
  const { cell } = await decode(await boardImage(ENGLISH_TILES, EMPTY_BOARD, []));
  expect(cell(0)).toContain(theme.PREMIUM_SQUARES.TW.face);
});

test('needs no more colours than an indexed PNG holds', () => {
  expect(theme.PALETTE.colours.length).toBeLessThanOrEqual(256);
});
