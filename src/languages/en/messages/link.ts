import type { Markup } from '../../markup.js';

/** The private link to the web board. */
export const link = ({ code }: Markup) => ({
  offer: (minutes: number) =>
    `This link works once, within ${minutes} minutes. Keep it to yourself: whoever opens it sees your tiles and plays as you.`,
  launchFailed: 'Discord could not open the board here, so use your browser.',
  notSetUp: `This bot has no web board. Its operator can turn one on by setting ${code('WEB_URL')}.`,
});
