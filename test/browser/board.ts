import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';
import { squareName } from '../../src/core/rules/board.js';
import { laidTiles } from '../../src/core/rules/placement.js';
import { isBlank, tilesOf } from '../../src/core/rules/tiles.js';
import { SPANISH_TILES } from '../../src/core/tilesets/spanish.js';
import { spellTiles } from '../../src/core/tilesets/tile-set.js';
import { at } from '../support/positions.js';
import { linkIn, startWebBot } from '../support/web.js';
import { newPage, PHONE } from './chromium.js';

export const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/**
 * What a player sees of the web board, and does to it. `frame` is the page itself unless that is Discord's. The test
 * fails if the page throws, or breaks its content security policy.
 */
export async function driver(page, device, frame = page) {
  const [errors, received] = [[], []];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on(
    'console',
    (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()),
  );
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(payload)));
  onTestFinished(() => expect(errors).toEqual([]));

  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const pointer = device.hasTouch
    ? {
        down: (point) => touch('touchStart', point),
        move: (point) => touch('touchMove', point),
        up: () => touch('touchEnd'),
      }
    : {
        down: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
        move: ({ x, y }) => page.mouse.move(x, y),
        up: () => page.mouse.up(),
      };

  const board = {
    page,
    received,
    devtools,
    pointer,
    touch,
    find: (selector) => frame.locator(selector),
    square: (name) => frame.locator(`[data-square="${name}"]`),
    tile: (letter) => frame.locator(`[data-rack] [data-tile="${letter}"]`).first(),
    button: (name) => frame.getByRole('button', { name, exact: true }),
    dialogButton: (name) => frame.getByRole('dialog').getByRole('button', { name, exact: true }),
    tap: (locator) => (device.hasTouch ? locator.tap() : locator.click()),
    press: (name) => board.tap(board.button(name)),
    confirm: (name) => board.tap(board.dialogButton(name)),

    rack: () =>
      board.find('[data-tile]').evaluateAll((all) => all.map(({ dataset }) => dataset.tile).join('')),
    /** The tiles that are laid but not played, such as `H8 C, I8 A`. */
    draft: () =>
      board
        .find('[data-drafted="true"]')
        .evaluateAll((all) => all.map((one) => `${one.dataset.square} ${one.textContent}`).join(', ')),
    /** In the form of `View.board`, but all in capitals. */
    letters: () =>
      board
        .find('[data-square]')
        .evaluateAll((all) =>
          all.map((one) => (one.dataset.drafted !== 'true' && one.textContent) || '.').join(''),
        ),
    shows: (selector, text) => board.find(selector).filter({ hasText: text }).first().waitFor(),

    /** `to` is a locator or a point. */
    async drag(from, to) {
      await board
        .find('[data-rack]')
        .evaluate((rack) =>
          Promise.allSettled(rack.getAnimations({ subtree: true }).map(({ finished }) => finished)),
        );
      const [start, end] = [await middleOf(from), 'x' in to ? to : await middleOf(to)];
      await pointer.down(start);
      await pointer.move({ x: start.x, y: start.y - 20 });
      await pointer.move(end);
      await pointer.up();
    },

    /** Lays a play such as `8H CAt`, or a placement, by `dragging`, `tapping` or `typing`. */
    async lay(play, way = 'tapping') {
      const placement = typeof play === 'string' ? at(play) : play;
      await WAYS[way](board, laidTiles(placement), placement.direction);
    },

    async violations() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(async () => {
        await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
        return window.axe.run({ rules: { 'target-size': { enabled: true } } });
      });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
  };
  return board;
}

/** Only Spanish has tiles of two letters. */
export const spelled = (tiles) => spellTiles(SPANISH_TILES, tiles);

const nameBlank = (board, letter) => isBlank(letter) && board.confirm(spelled(letter.toUpperCase()));

const WAYS = {
  async dragging(board, tiles) {
    for (const { square, letter } of tiles) {
      await board.drag(board.tile(tilesOf(letter)), board.square(squareName(square)));
      await nameBlank(board, letter);
    }
  },

  async tapping(board, tiles, direction) {
    const first = board.square(squareName(tiles[0].square));
    while (!(await first.getAttribute('aria-label')).includes(direction)) await board.tap(first);
    for (const { letter } of tiles) {
      await board.tap(board.tile(tilesOf(letter)));
      await nameBlank(board, letter);
    }
  },

  /** Goes only by what a screen reader would say of the focused square. */
  async typing({ page, square: squareNamed }, tiles, direction) {
    const { keyboard } = page;
    const said = () => page.evaluate(() => document.activeElement.ariaLabel);
    await keyboard.press('Home');
    const [, row] = /^A(\d+)\./.exec(await said());
    const [column, wanted] = [tiles[0].square % 15, Math.floor(tiles[0].square / 15) + 1];
    const keys = [
      ...Array(Math.abs(wanted - row)).fill(wanted < row ? 'ArrowUp' : 'ArrowDown'),
      ...Array(column).fill('ArrowRight'),
    ];
    for (const key of keys) await keyboard.press(key);
    if (!(await said()).includes(direction)) await keyboard.press('Space');
    const stride = direction === 'across' ? 1 : 15;
    for (let square = tiles[0].square; square <= tiles.at(-1).square; square += stride) {
      const letter =
        tiles.find((tile) => tile.square === square)?.letter ??
        (await squareNamed(squareName(square)).textContent());
      for (const key of spelled(letter).toLowerCase())
        await keyboard.press(isBlank(letter) ? `Shift+${key}` : key);
    }
  },
};

export const THEMES = ['light', 'dark'];

/** With `SCREENSHOTS` set to a folder, saves pictures of the screen there, to be looked at. */
export async function photograph({ page }, name, devices) {
  if (!process.env.SCREENSHOTS) return;
  for (const { viewport } of devices) {
    await page.setViewportSize(viewport);
    for (const colorScheme of THEMES) {
      await page.emulateMedia({ colorScheme });
      const path = `${process.env.SCREENSHOTS}/${viewport.width}-${name}-${colorScheme}.png`;
      await page.screenshot({ path, animations: 'disabled' });
    }
  }
}

export const linkFor = async (bot, user) => linkIn(await bot.send(user, 'board', { style: 'web' })).href;

/** Follows a new private link, in a browser of the user's own. */
export async function openBoard(bot, user, device = PHONE) {
  const page = await newPage(device);
  const board = await driver(page, device);
  await page.goto(await linkFor(bot, user));
  await page.locator('[data-square], .seats').first().waitFor();
  return board;
}

/** A game with these racks, and the board of the first to move. */
export async function startGame(racks, { device, ...options } = {}) {
  const bot = await startWebBot();
  const players = await bot.seat(racks, options);
  return { bot, players, board: await openBoard(bot, players[0], device) };
}
