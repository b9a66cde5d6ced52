import { EmbedBuilder, userMention } from '@discordjs/builders';
import { describeTimer } from './clocks.js';
import { bold, escape, lines, list } from './text.js';
import { isTournament, LEVELS, nameOf } from '../../rules/game.js';
import type { Level } from '../../rules/game.js';
import { freeSeats, isClosed } from '../../rules/lobby.js';
import type { Lobby } from '../../rules/lobby.js';
import { button, menu, row } from '../components.js';
import { ACCENT } from '../message.js';
import type { Message } from '../message.js';

const LEVEL_NOTES: Record<Level, string> = {
  beginner: 'Common words, and misses a lot',
  casual: 'Common words, like a friend who plays often',
  strong: 'Like a club player',
  expert: 'Sees every play, and minds the tiles it keeps',
  champion: 'Thinks several moves ahead',
};
const LEVEL_OPTIONS = LEVELS.map((level) => ({
  label: level,
  value: level,
  description: LEVEL_NOTES[level],
}));

export function lobbyLine(lobby: Lobby): string {
  return isClosed(lobby) ? 'This lobby has closed.' : `${bold(nameOf(lobby, 0))} opened a game of Scrabble.`;
}

export function lobbyMessage(lobby: Lobby, wordList: string): Message {
  if (isClosed(lobby)) return { content: lobbyLine(lobby) };
  const { id, invited, settings } = lobby;
  const embed = new EmbedBuilder()
    .setColor(ACCENT)
    .setDescription(
      settings.seats
        ? 'It starts when every seat is taken, or when the host presses Start.'
        : 'It starts when the host presses Start.',
    )
    .addFields(
      { name: 'Seats', value: seats(lobby), inline: true },
      {
        name: 'Settings',
        value: lines(
          `Rules: ${settings.rules ?? 'casual'}`,
          `Timer: ${describeTimer(settings.timer)}`,
          `Board: ${settings.board}`,
          `Hints: ${hints(lobby)}`,
          `Words: ${escape(wordList)}`,
        ),
        inline: true,
      },
    );
  return {
    content: lines(
      lobbyLine(lobby),
      invited.length > 0 && `${list(invited.map(userMention))}, you are invited: press Join.`,
    ),
    embeds: [embed.toJSON()],
    rows: [
      row(
        button('Join', ['join', id], 'Primary'),
        button('Leave', ['leave', id]),
        button('Start', ['start', id], 'Success'),
      ),
      ...(freeSeats(lobby) > 0 ? [row(menu('Add a computer', ['computer', id], LEVEL_OPTIONS))] : []),
    ],
    pings: invited,
  };
}

function hints({ settings }: Lobby): string {
  if (settings.hints === undefined && !isTournament({ settings })) return 'off, unless just one person plays';
  return settings.hints ? 'on' : 'off';
}

function seats(lobby: Lobby): string {
  return lines(
    ...lobby.players.map(({ name }, seat) => escape(name) + (seat === 0 ? ' (host)' : '')),
    ...lobby.invited.map((userId) => `${userMention(userId)} (invited)`),
    ...Array.from({ length: freeSeats(lobby) }, () => '*free*'),
  );
}
