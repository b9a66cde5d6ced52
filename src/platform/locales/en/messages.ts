import type { Locale } from '../locale.js';
import type { Markup } from '../markup.js';
import { list, plural } from './grammar.js';
import { coreRefusals } from './refusals.js';

export function english(markup: Markup) {
  const { bold, code } = markup;

  return {
    locale: 'en' as Locale,
    /** The private link to the web board. */
    link: {
      offer: (minutes: number) =>
        `This link works once, within ${minutes} minutes. Keep it to yourself: whoever opens it sees your tiles and plays as you.`,
      launchFailed: 'Discord could not open the board here, so use your browser.',
      notSetUp: `This bot has no web board. Its operator can turn one on by setting ${code('WEB_URL')}.`,
    },
    /** When Discord refuses what the bot sends. */
    posting: {
      onlyOnRequest: 'I cannot post here by myself, so a board may wait for the next command or tap.',
      notShown: 'The game is saved, but Discord will not let me show it here. Use /board to see it.',
      /** What to do about each cause. */
      remedies: {
        access: 'In a private thread, mention me to add me. In a voice channel, I need Connect.',
        locked: 'This thread is locked. Ask a moderator to unlock it.',
        closed: 'Your privacy settings block my messages. Allow DMs from a server that we share.',
        other: 'Ask a moderator to check my permissions and AutoMod.',
      },
      fileRefused: 'Discord refused the file, as uploads are limited here. Ask again later.',
      /** For a thread whose usual name is barred. */
      plainThreadName: 'Scrabble',
    },
    rack: {
      line: (tiles: string, values: number[]) => `Your rack: ${code(tiles)} (values ${values.join(' ')})`,
      label: (tiles: string) => `Your rack: ${tiles}`,
      empty: 'Your rack is empty.',
    },
    replies: {
      inThread: (link: string) =>
        `Your game is in ${link}.\nDiscord archives a thread after a quiet week. Any message there wakes it, and play goes on.`,
      boardFirst: 'The game has moved on. Look at the new board, then press Play there.',
      formTooLate: `I was too slow to open the form. Tap again, or use ${code('/play')}.`,
      preparingList:
        'I am preparing a word list. That takes up to a minute the first time, and your answer will appear here.',
      cancelled: 'Cancelled. Nothing has changed.',
      done: 'Done.',
    },
    buttons: {
      cancel: 'Cancel',
      confirm: 'Confirm',
      inBrowser: 'Open in browser',
      inDiscord: 'Open in Discord',
      openBoard: 'Open board',
    },
    refusals: {
      ...coreRefusals(markup),
      banned: 'A moderator has barred you from this server’s games. Ask them if you think that is a mistake.',
      'no-threads-here': `A thread can only start in a server’s text or announcement channel. Leave out ${code('thread')}, or use one of those.`,
      'too-many-threads': `This server has as many active threads as Discord allows. Close one, or use ${code('/newgame')} without ${code('thread')}.`,
      'thread-refused': `Discord would not start a thread here. Start one yourself and use ${code('/newgame')} in it, or leave out ${code('thread')}.`,
      'bot-absent': ({ invite }: { invite: string }) =>
        `I have not been added to this server, so I cannot run a game here. ${code('/score')}, ${code('/check')} and ${code('/words')} work, and you can play a friend in a DM. Someone who manages the server can add me with this link: ${invite}`,
      'missing-permissions': ({ names }: { names: string[] }) =>
        `I cannot run a game here without ${list(names.map(bold))}. Ask a moderator to allow that, or use another channel.`,
      'file-too-big': ({ megabytes }: { megabytes: number }) =>
        `That file is over the limit of ${megabytes} MB. Send the ${code('.gcg')} record of one game.`,
      'file-unavailable': 'I could not fetch that file from Discord. Attach it again.',
      flooding: ({ seconds }: { seconds: number }) =>
        `Slow down a little: that is too many in a minute. Try again in ${plural(seconds, 'second')}.`,
      unknown: `That command or button no longer exists. ${code('/help')} lists what I can do.`,
      failure: `Sorry, something went wrong on my side, and that was not confirmed. Try again shortly; if it was a move, check ${code('/board')} first, as it may have been saved.`,
    },
  };
}
