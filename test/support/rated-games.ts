import { MINUTE } from '../../src/core/rules/durations.js';

/** A rated game in which the first of two members plays a word and the second resigns. Gives the game's id. */
export async function beat(bot, winner, loser, word = 'AT') {
  await bot.seat(2);
  const players = [winner, loser].map(({ id, name }) => ({ id, name }));
  await bot.rig((game) => ({ ...game, players, racks: ['AEINRST', 'Q'] }));
  await bot.makeItCount();
  const { id } = await bot.view();
  await bot.send(winner, 'play', { word: `8H across ${word}` });
  await bot.press(loser, await bot.send(loser, 'resign'), 'Confirm');
  await bot.wait(MINUTE);
  return id;
}

export const forget = async (bot, user) => bot.press(user, await bot.send(user, 'forget'), 'Confirm');
