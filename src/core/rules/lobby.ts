import type { Level } from './choices.js';
import { HOUR, MINUTE } from './durations.js';
import {
  type Computer,
  type Human,
  isHuman,
  MAX_SEATS,
  nameOf,
  type Player,
  seatOf,
  usesChallengeRules,
} from './game.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Lobby } from './schema.js';

export type { Lobby };

export type LobbySpec = Pick<Lobby, 'settings' | 'players' | 'invited'>;

const capacityOf = ({ settings }: LobbySpec): number => settings.seats ?? MAX_SEATS;

export const freeSeats = (plan: LobbySpec): number =>
  capacityOf(plan) - plan.players.length - plan.invited.length;

export const startsItself = ({ settings, players }: Lobby): boolean => players.length === settings.seats;

export const isClosed = ({ players }: Lobby): boolean => !players.some(isHuman);

/** `downtime` is how long the bot has been down since the lobby last changed. */
export function isStale({ invited, changedAt }: Lobby, now: number, downtime = 0): boolean {
  return now - changedAt - downtime >= (invited.length > 0 ? 24 * HOUR : 30 * MINUTE);
}

export function openLobby(id: string, plan: LobbySpec, now: number): Lobby | Refusal {
  const invited = [...new Set(plan.invited)].filter((userId) => seatOf(plan, userId) === undefined);
  if (usesChallengeRules(plan) && (capacityOf(plan) !== 2 || plan.players.length + invited.length > 2))
    return { refused: 'needs-two' };
  const lobby = { ...plan, id, invited, changes: 1, changedAt: now };
  return freeSeats(lobby) < 0
    ? { refused: 'too-few-seats', needed: plan.players.length + invited.length }
    : lobby;
}

export function join(lobby: Lobby, human: Human, now: number): Lobby | Refusal {
  if (seatOf(lobby, human.id) !== undefined) return { refused: 'already-joined' };
  const invited = lobby.invited.filter((userId) => userId !== human.id);
  return withPlayer({ ...withoutDecline(lobby, human.id), invited }, human, now);
}

export function addComputer(lobby: Lobby, level: Level, now: number): Lobby | Refusal {
  return withPlayer(lobby, computerAt(level, lobby.players), now);
}

/** A computer player, named so that it differs from those already seated. */
export function computerAt(level: Level, seated: Player[] = []): Computer {
  const twins = seated.filter((player) => !isHuman(player) && player.level === level).length;
  return { level, name: twins > 0 ? `Computer ${twins + 1} (${level})` : `Computer (${level})` };
}

function withPlayer(lobby: Lobby, player: Player, now: number): Lobby | Refusal {
  if (freeSeats(lobby) < 1) return { refused: 'lobby-full' };
  const players = [...lobby.players, player].sort((a, b) => Number(isHuman(b)) - Number(isHuman(a)));
  return changed(lobby, { players }, now);
}

/** Turns down an invitation, in a way that the host will be told of. */
export function decline(lobby: Lobby, userId: string, now: number): Lobby | Refusal {
  const left = lobby.invited.includes(userId)
    ? leave(lobby, userId, now)
    : ({ refused: 'not-invited' } as const);
  if (isRefusal(left)) return left;
  return {
    ...left,
    declined: { userIds: [...(lobby.declined?.userIds ?? []), userId], change: left.changes },
  };
}

export function withoutDecline(lobby: Lobby, userId: string): Lobby {
  const { declined } = lobby;
  if (!declined?.userIds.includes(userId)) return lobby;
  return {
    ...lobby,
    declined: { ...declined, userIds: declined.userIds.filter((other) => other !== userId) },
  };
}

/** Gives up a seat or an invitation. */
export function leave(lobby: Lobby, userId: string, now: number): Lobby | Refusal {
  const seat = seatOf(lobby, userId);
  if (seat === undefined && !lobby.invited.includes(userId)) return { refused: 'not-joined' };
  const players = lobby.players.filter((_, index) => index !== seat);
  return changed(lobby, { players, invited: lobby.invited.filter((other) => other !== userId) }, now);
}

export const close = (lobby: Lobby, now: number): Lobby => changed(lobby, { players: [], invited: [] }, now);

export function requireHost(lobby: Lobby, userId: string): Refusal | undefined {
  return seatOf(lobby, userId) === 0 ? undefined : { refused: 'not-host', name: nameOf(lobby, 0) };
}

export function requireReady(lobby: Lobby): Refusal | undefined {
  if (lobby.declined && lobby.players.length === 1) return { refused: 'nobody-accepted' };
  return usesChallengeRules(lobby) && lobby.players.length !== 2 ? { refused: 'needs-two' } : undefined;
}

function changed(lobby: Lobby, change: Partial<LobbySpec>, now: number): Lobby {
  return { ...lobby, ...change, changes: lobby.changes + 1, changedAt: now };
}
