import { userMention } from '@discordjs/builders';
import { LEVELS } from '../../../core/rules/choices.js';
import { isHuman, nameOf, usesChallengeRules } from '../../../core/rules/game.js';
import { freeSeats, isClosed, type Lobby } from '../../../core/rules/lobby.js';
import type { Context, Reply } from '../../../platform/discord/command.js';
import { button, menu, row } from '../../../platform/discord/components.js';
import { bold, escape, lines } from '../../../platform/discord/markdown.js';
import type { Message } from '../../../platform/discord/message.js';
import { withLocalNames } from '../../play/describe.js';
import type { TableView } from '../../play/tables/table-view.js';
import { rackReply } from '../../play/views/panel.js';
import { describeRules } from '../describe.js';
import type { Messages } from '../messages/index.js';

type LobbyMessages = Messages['lobby'];

/** The first line of a lobby's message, which is all that stays of it afterwards. */
export function lobbyLine(text: Messages, lobby: Lobby): string {
  return isClosed(lobby) ? text.lobby.closed : text.lobby.opened(nameOf(lobby, 0));
}

export function lobbyMessage(messages: Messages, lobby: Lobby): Message {
  if (isClosed(lobby)) return { content: lobbyLine(messages, lobby) };
  const { lobby: text, buttons } = messages;
  const { id, invited, settings, declined } = lobby;
  const [hostId = ''] = lobby.players.filter(isHuman).map((host) => host.id);
  const decliners = declined?.userIds.map(userMention) ?? [];
  const levels = LEVELS.map((level) => ({ label: level, value: level, description: text.levels[level] }));
  return {
    content: lines(
      lobbyLine(messages, lobby),
      decliners.length > 0 && text.declined(userMention(hostId), decliners),
      invited.length > 0 && text.invitation(invited.map(userMention)),
      settings.seats ? text.startsWhenFull : invited.length > 0 ? text.startsWithGuests : text.startsByHost,
      bold(text.seats),
      seats(text, withLocalNames(messages, lobby)),
      bold(text.settings),
      describeSettings(text, lobby),
    ),
    rows: [
      row(
        button(buttons.join, ['join', id], 'Primary'),
        invited.length > 0 && button(buttons.decline, ['decline', id]),
        button(buttons.leave, ['leave', id]),
        button(buttons.start, ['start', id], 'Success'),
      ),
      ...(freeSeats(lobby) > 0 ? [row(menu(text.addComputer, ['computer', id], levels))] : []),
    ],
    pings: decliners.length > 0 ? [hostId] : invited,
  };
}

/** Answers a change to a lobby: with the caller's rack if it started their game, or else with `meanwhile`. */
export function lobbyReply(context: Context<Messages>, { game }: TableView, meanwhile: string): Reply {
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

function describeSettings(text: LobbyMessages, { settings }: Lobby): string {
  const { board, hints, wordList } = settings;
  const dependsOnPlayers = hints === undefined && !usesChallengeRules({ settings });
  return lines(
    ...describeRules(text, settings),
    text.board(board),
    text.hints[dependsOnPlayers ? 'alone' : hints ? 'on' : 'off'],
    text.wordList(wordList),
  );
}
