import { userMention } from '@discordjs/builders';
import type { TableView } from '../../games/game-service.js';
import { describeRules } from '../../languages/describe.js';
import type { Messages } from '../../languages/messages.js';
import { isTournament, LEVELS, nameOf } from '../../rules/game.js';
import { freeSeats, isClosed } from '../../rules/lobby.js';
import type { Lobby } from '../../rules/lobby.js';
import type { Context, Reply } from '../command.js';
import { button, menu, row } from '../components.js';
import type { Message } from '../message.js';
import { bold, escape, lines } from './markdown.js';
import { rackReply } from './panel.js';

type LobbyMessages = Messages['lobby'];

/** The first line of a lobby's message, which is all that stays of it afterwards. */
export function lobbyLine(text: Messages, lobby: Lobby): string {
  return isClosed(lobby) ? text.lobby.closed : text.lobby.opened(nameOf(lobby, 0));
}

export function lobbyMessage(messages: Messages, lobby: Lobby, wordList: string): Message {
  if (isClosed(lobby)) return { content: lobbyLine(messages, lobby) };
  const { lobby: text, buttons } = messages;
  const { id, invited, settings } = lobby;
  const levels = LEVELS.map((level) => ({ label: level, value: level, description: text.levels[level] }));
  return {
    content: lines(
      lobbyLine(messages, lobby),
      invited.length > 0 && text.invitation(invited.map(userMention)),
      settings.seats ? text.startsWhenFull : invited.length > 0 ? text.startsWithGuests : text.startsByHost,
      bold(text.seats),
      seats(text, lobby),
      bold(text.settings),
      describeSettings(text, lobby, wordList),
    ),
    rows: [
      row(
        button(buttons.join, ['join', id], 'Primary'),
        button(buttons.leave, ['leave', id]),
        button(buttons.start, ['start', id], 'Success'),
      ),
      ...(freeSeats(lobby) > 0 ? [row(menu(text.addComputer, ['computer', id], levels))] : []),
    ],
    pings: invited,
  };
}

/** Answers a change to a lobby: with the caller's rack if it started their game, or else with `meanwhile`. */
export function lobbyReply(context: Context, { game }: TableView, meanwhile: string): Reply {
  return game?.seat === undefined
    ? { content: meanwhile }
    : rackReply(context, { ...game, seat: game.seat }, context.text.lobby.begun);
}

function seats(text: LobbyMessages, lobby: Lobby): string {
  return lines(
    ...lobby.players.map(({ name }, seat) => (seat === 0 ? text.hostSeat(name) : escape(name))),
    ...lobby.invited.map((userId) => text.invitedSeat(userMention(userId))),
    ...Array.from({ length: freeSeats(lobby) }, () => `*${text.freeSeat}*`),
  );
}

function describeSettings(text: LobbyMessages, { settings }: Lobby, wordList: string): string {
  const { board, hints } = settings;
  const dependsOnPlayers = hints === undefined && !isTournament({ settings });
  return lines(
    ...describeRules(text, settings),
    text.board(board),
    text.hints[dependsOnPlayers ? 'alone' : hints ? 'on' : 'off'],
    text.wordList(wordList),
  );
}
