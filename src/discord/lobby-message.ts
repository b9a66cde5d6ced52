import { EmbedBuilder, userMention } from '@discordjs/builders';
import { bold, escape, lines, list } from '../render/text.js';
import { nameOf } from '../rules/game.js';
import { freeSeats, isClosed } from '../rules/lobby.js';
import type { Lobby } from '../rules/lobby.js';
import { button, row } from './components.js';
import { ACCENT } from './message.js';
import type { Message } from './message.js';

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
        value: lines(`Board: ${settings.board}`, `Words: ${escape(wordList)}`),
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
    ],
    pings: invited,
  };
}

function seats(lobby: Lobby): string {
  return lines(
    ...lobby.players.map(({ name }, seat) => escape(name) + (seat === 0 ? ' (host)' : '')),
    ...lobby.invited.map((userId) => `${userMention(userId)} (invited)`),
    ...Array.from({ length: freeSeats(lobby) }, () => '*free*'),
  );
}
