import { plural } from '../../../platform/locales/en/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';

export const english = ({ bold, code, escape, relativeTime }: Markup) => ({
  games: {
    title: (count: number) => `You have ${plural(count, 'game')}.`,
    none: `You are in no game. Start one with ${code('/newgame')}.`,
    more: (count: number) => `There is no room to list the last ${plural(count, 'game')}.`,
    yourTurn: (link: string) => `${bold('Your turn')} in ${link}`,
    asked: (link: string) => `${bold('A request waits for your answer')} in ${link}`,
    invited: (link: string) => `${bold('You are invited')} in ${link}`,
    theirTurn: (name: string, link: string) => `${escape(name)} is to move in ${link}`,
    away: (link: string) => `You are marked away in ${link}`,
    lobby: (link: string) => `Waiting to start in ${link}`,
    score: (name: string, score: number) => `${escape(name)} ${bold(String(score))}`,
    noTimer: (at: number) => `No time limit. Last active ${relativeTime(at)}.`,
  },
  reminders: {
    chosen: {
      off: `Reminders are off. To get them by DM, use ${code('/reminders')} and choose ${code('when')}.`,
      'each-turn':
        'I will send you a DM when your turn has waited five minutes, and before a timer of an hour or more runs out.',
      daily: 'I will send you at most one DM a day, and only if a game is waiting for you.',
    },
    turn: 'It is your turn.',
    timer: 'Your time is running out.',
    daily: (count: number) => `It is your turn in ${plural(count, 'game')}.`,
    howToStop: `To stop these reminders, use ${code('/reminders when:off')}.`,
    stopped: `I could not send you a DM, so your reminders are off. Allow DMs from a server that we share, then use ${code('/reminders')} again.`,
  },
  buttons: { nextGame: 'Next game' },
});
