import { escapeMarkdown, MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { demoOf } from '../sandbox/demo-rig.js';
import { button, field, file, form, menu, PLAY, row } from '../sandbox/harness.js';
import { launch } from '../support/cli.js';
import { driver, photograph } from './board.js';
import { DESKTOP, newPage, PHONE } from './chromium.js';

const startDemo = async () => (await launch(['demo']).printed(/http\S+/))[0];

async function open(url, device, colorScheme = 'light') {
  const page = await newPage({ ...device, colorScheme });
  const origins = new Set();
  page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  const { press, confirm, violations } = await driver(page, device);
  await page.goto(String(url));
  const line = page.getByRole('combobox', { name: 'Command' });
  const type = (text) => line.fill(text).then(() => line.press('Enter'));
  const message = (text) => page.getByRole('article').filter({ hasText: text });
  return { page, origins, press, confirm, violations, line, type, message };
}

test.each([
  ['a phone', PHONE, 'dark'],
  ['a desktop', DESKTOP, 'light'],
])('on %s, a newcomer drags tiles against the computer after two clicks', async (_, device, theme) => {
  const url = await startDemo();
  const { page, origins, press, violations, message } = await open(url, device, theme);
  await press('Play the computer');
  const link = page.getByRole('link', { name: 'Open in browser' });
  const { y, height } = await link.boundingBox();
  expect([y > 0, y + height < device.viewport.height]).toEqual([true, true]);
  expect(await page.locator('.scroller').evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);
  expect(await violations()).toEqual([]);

  const [tab] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
  const board = await driver(tab, device);
  const tile = board.find('[data-tile]:not([data-tile="?"])').first();
  const letter = await tile.getAttribute('data-tile');
  await board.drag(tile, board.square('C3'));
  await expect.poll(board.draft).toBe(`C3 ${letter}`);
  expect([...origins]).toEqual([new URL(url).origin]);

  await page.bringToFront();
  const picture = message('it is your turn').getByRole('img', { name: /Scrabble board/ });
  await expect.poll(() => picture.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
});

test('two members play in a thread, each with a private rack', async () => {
  const { page, press, type, message } = await open(await startDemo(), DESKTOP);
  await type('/newgame players:2 thread:True');
  await press('#Scrabble with Player1');
  await press('Player2');
  await page.locator('[aria-current=true]', { hasText: 'Player2' }).waitFor();
  await press('Join');
  await message('Shuffle').waitFor();

  await page.reload();
  await message('Shuffle').waitFor();
  await press('Player3');
  await message('Shuffle').waitFor({ state: 'detached' });
  await message('it is your turn').waitFor();
});

test('two members play a game in the group DM, one of them by buttons alone', async () => {
  const { page, type, message } = await open(await startDemo(), PHONE);
  const choose = (name, label) => page.getByRole('combobox', { name }).selectOption({ label });
  const tap = (name) => page.getByRole('button', { name, exact: true }).last().tap();
  await choose('Channel', '@ Group DM');
  await page.locator('h1', { hasText: 'Group DM' }).waitFor({ state: 'attached' });
  await type('/newgame players:2');
  await message('Your lobby is open').waitFor();
  await choose('Play as', 'Player5');
  await message('Your lobby is open').waitFor({ state: 'detached' });
  await tap('Join');
  await message('The game has begun').waitFor();
  await photograph({ page }, 'group-dm', [PHONE]);
  await tap('Resign');
  await tap('Confirm');
  await message('Rematch').waitFor();
});

test('a record chosen from the disk is reviewed, and one that is too large is refused', async () => {
  const { page, line, message } = await open(await startDemo(), PHONE);
  async function choose(buffer) {
    await line.fill('/review file:');
    const option = page.getByRole('option', { name: 'Choose a file' });
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), option.tap()]);
    await chooser.setFiles({ name: 'club game:#2.gcg', mimeType: 'text/plain', buffer });
  }

  await choose(Buffer.alloc(10 * 2 ** 20 + 1));
  await page.getByRole('alert').getByText('at most 10 MB').waitFor();
  await choose(Buffer.from('#player1 North North\n#player2 South South\n>North: ACT 8G CAT +10 10\n'));
  await expect.poll(() => line.inputValue()).toBe('/review file:club_game:#2.gcg ');
  await line.press('Enter');
  await message('North').waitFor();
});

const HOSTILE = '<img src=x onerror=alert(1)> **<b>**';

const HANDLERS = {
  play: (i) =>
    i.isAutocomplete()
      ? i.respond([{ name: HOSTILE, value: 'quirk' }])
      : i.reply({
          content: `**Sent** ${i.options.data.map(({ value }) => value)} for ${i.user}`,
          embeds: [
            { title: 'Scores', description: '```\n. * .\n```', fields: [{ name: 'Bag', value: '86' }] },
          ],
          files: [file('game.gcg')],
          components: [
            row(button('Type', { style: 3 }), button('Off', { style: 4, disabled: true })),
            row(menu(['A', 'E', 'I'], { max_values: 2 })),
            row(menu(['Easy', 'Hard'], { custom_id: 'level', placeholder: 'Level' })),
          ],
        }),
  menu: (i) => i.update(`Picked ${i.values}`),
  level: (i) => i.update(`Level ${i.values}`),
  type: (i) => i.showModal(form(field('word'))),
  form: (i) =>
    i.reply({
      content: `Typed ${escapeMarkdown(i.fields.getTextInputValue('word'))}`,
      flags: MessageFlags.Ephemeral,
    }),
};

test.each(['light', 'dark'])('the picker, menus, forms and files work on a %s phone', async (theme) => {
  const demo = await demoOf([{ ...PLAY, description_localizations: { fr: 'Jouer un mot' } }], HANDLERS);
  const { page, press, confirm, violations, line, type, message } = await open(demo.url, PHONE, theme);
  const option = (name) => page.getByRole('listbox').getByRole('option', { name });

  await type('hello');
  await page.getByRole('alert').getByText('only slash commands').waitFor();
  await expect.poll(() => line.inputValue()).toBe('hello');
  await Promise.all([page.waitForResponse(/actions/), page.getByLabel('Language').selectOption('fr')]);

  await press('Commands');
  await option('Jouer un mot').tap();
  await line.pressSequentially('qu');
  await option(HOSTILE).waitFor();
  expect(await violations()).toEqual([]);
  await line.press('Tab');
  await option('way').tap();
  await option('Downwards').waitFor();
  for (const key of ['ArrowDown', 'Enter', 'Enter']) await line.press(key);
  await message('Sent quirk,down for @Player1').locator('strong', { hasText: 'Sent' }).waitFor();

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('game.gcg').tap()]);
  expect(download.suggestedFilename()).toBe('game.gcg');

  await press('Tiles');
  for (const name of ['A', 'I']) await page.getByRole('checkbox', { name }).check();
  expect(await violations()).toEqual([]);
  await confirm('Done');
  await message('Picked v0,v2').waitFor();
  await press('Level');
  await confirm('Hard');
  await message('Level v1').getByText('(edited)').waitFor();

  await press('Type');
  await page.getByLabel('Your word').fill(HOSTILE);
  expect(await violations()).toEqual([]);
  await confirm('Submit');
  await message(`Typed ${HOSTILE}`).waitFor();
  expect(await violations()).toEqual([]);
  await press('Dismiss');
  await message('Typed').waitFor({ state: 'detached' });

  demo.close();
  await page.getByRole('alert').getByText('The demo has stopped').waitFor();
});

test('the demo answers with six tabs open', async () => {
  const { url } = await demoOf([PLAY], { play: (i) => i.reply('Still here') });
  const { page, type, message } = await open(url, DESKTOP);
  for (let count = 1; count < 6; count++) {
    const tab = await page.context().newPage();
    await tab.goto(String(url));
    await tab.getByRole('combobox', { name: 'Command' }).waitFor();
  }
  await type('/play word:cat');
  await message('Still here').waitFor();
});
