import { isDeepStrictEqual } from 'node:util';
import { endingOf, type Game, isHuman, seatOf } from '../../src/core/rules/game.js';
import { isBingo, laidTiles } from '../../src/core/rules/placement.js';
import { countedSeats } from '../../src/core/rules/rating.js';
import { RACK_SIZE } from '../../src/core/rules/tiles.js';
import { viewOf } from '../../src/core/rules/view.js';
import type { GameStats } from '../../src/features/stats/game-stats.js';
import { requestIdOf } from '../../src/platform/discord/router.js';
import type { Message } from '../../src/sandbox/sandbox.js';
import { type BenchRig, hasButton } from '../rig/rig.js';
import type { Match } from './match.js';

const MOVES = ['play', 'exchange', 'pass', 'challenge', 'accept'];

/** One version of a public message. */
interface PublicMessage {
  text: string;
  isPost: boolean;
  isFinalBoard: boolean;
  picturesRack: boolean;
}

/** Watches all that the bot says, and at the end holds it, the store and the players' answers together. */
export class Audit {
  readonly #messages = new Map<string, PublicMessage[]>();
  /** The text of each version of a private message, by its reader. */
  readonly #read = new Map<string, string[]>();
  readonly #channelsCalled = new Set<string>();
  readonly #stats: GameStats;

  constructor({ sandbox, features }: BenchRig) {
    this.#stats = features.stats.gameStats;
    sandbox.on('request', ({ path }) => this.#channelsCalled.add(/^\/channels\/(\d+)/.exec(path)?.[1] ?? ''));
    sandbox.on('message', (message, change) => {
      if (change === 'deleted') return;
      if (message.visibleTo) {
        const read = this.#read.get(message.visibleTo) ?? [];
        this.#read.set(message.visibleTo, [...read, publicMessageOf(message, false).text]);
        return;
      }
      const messages = this.#messages.get(message.channelId) ?? [];
      this.#messages.set(message.channelId, [...messages, publicMessageOf(message, change === 'posted')]);
    });
  }

  async violationsIn(match: Match): Promise<string[]> {
    const game = match.isDeleted ? match.game : (await match.read())?.game;
    if (!game) return match.isDeleted ? [] : ['it is not in the store'];
    const messages = this.#messages.get(match.channel.id) ?? [];
    const isMisread = match.users.some(({ id }) =>
      this.#read.get(id)?.some((text) => showsOthersRack(text, game, id)),
    );
    const leaks = [
      ...(messages.some((each) => showsRack(each, game)) ? ['a rack was public'] : []),
      ...(isMisread ? ['a rack reached another player'] : []),
      ...(match.channel.people && this.#channelsCalled.has(match.channel.id)
        ? ['a channel route was called in a DM']
        : []),
    ];
    if (match.isDeleted) return leaks;
    return [...leaks, ...faultsInLog(match, game), ...(await this.#faultsInEnding(match, game, messages))];
  }

  async #faultsInEnding({ channel, users }: Match, game: Game, messages: PublicMessage[]): Promise<string[]> {
    if (!endingOf(game)) return ['it did not end'];
    // A DM has no statistics. Its board may fill a deferral, and has no nonce to keep it from coming twice.
    if (channel.people)
      return messages.some(({ isFinalBoard }) => isFinalBoard) ? [] : ['its final board was not shown'];
    const finalBoards = messages.filter(({ isPost, isFinalBoard }) => isPost && isFinalBoard).length;
    // Nobody plays in two games.
    const members = await Promise.all(
      users.map(({ id }) => this.#stats.member(channel.guildId ?? '', id, 'en')),
    );
    const view = viewOf(game);
    const isCounted = users.every(({ id }, index) => {
      const [member, seat] = [members[index], seatOf(game, id) ?? -1];
      if (!countedSeats(view).includes(seat)) return !member;
      return (
        member?.games === 1 && (view.ending?.reason === 'resignation' || member.points === view.scores[seat])
      );
    });
    return [
      ...(finalBoards === 1 ? [] : [`its final board was posted ${finalBoards} times`]),
      ...(isCounted ? [] : ['the statistics do not count it exactly once']),
    ];
  }
}

function faultsInLog({ confirmed, unconfirmed, wasRewritten }: Match, { log, players }: Game): string[] {
  const moves = log.filter(
    ({ event }) =>
      'seat' in event && MOVES.includes(event.type) && !event.via && isHuman(players[event.seat]!),
  );
  const lost = confirmed.filter(({ action, answer }) => {
    const event = moves.find(({ requestId }) => requestId === requestIdOf(answer.interactionId))?.event;
    if (event?.type === 'play' && action.type === 'play')
      return !isDeepStrictEqual(laidTiles(event.placement), laidTiles(action.placement));
    return (event?.type === 'accept' ? 'pass' : event?.type) !== action.type;
  });
  const isDoubled =
    new Set(moves.map(({ requestId }) => requestId)).size < moves.length ||
    moves.length > confirmed.length + unconfirmed;
  return [
    ...lost.map(({ action }) => `a confirmed ${action.type} was lost`),
    ...(isDoubled ? ['a move was doubled'] : []),
    ...(wasRewritten ? ['stored events were overwritten'] : []),
  ];
}

function publicMessageOf(message: Message, isPost: boolean): PublicMessage {
  const { content, embeds, components, attachments } = message;
  return {
    text: JSON.stringify([content, embeds, components, attachments.map(({ description }) => description)]),
    isPost,
    isFinalBoard: hasButton(message, 'Rematch'),
    // The board alone is square. A PNG has its width and height at these bytes, and one seen before is emptied.
    picturesRack: attachments.some(
      ({ data }) => data.length > 0 && data.readUInt32BE(16) !== data.readUInt32BE(20),
    ),
  };
}

/** Short racks are left out, as they match words by chance. A bingo shows its rack, and the final board the last ones. */
function showsRack({ text, isFinalBoard, picturesRack }: PublicMessage, { log, racks }: Game): boolean {
  const bingos = log.filter(({ event }) => event.type === 'play' && isBingo(event.placement));
  const shown = [...bingos.map(({ rack }) => rack), ...(isFinalBoard ? racks : [])];
  const secrets = [...log.map(({ rack = '' }) => rack), ...racks].filter(
    (rack) => rack.length === RACK_SIZE && !shown.includes(rack),
  );
  return (
    picturesRack ||
    /your rack/i.test(text) ||
    secrets.some((rack) => text.includes(rack) || text.includes(Array.from(rack).join(' ')))
  );
}

/** Whether a private message has a full rack, in the form that racks are shown in, that only other seats have held. */
function showsOthersRack(text: string, { log, racks, players }: Game, userId: string): boolean {
  const own = seatOf({ players }, userId);
  const held = [
    ...log.map(({ event, rack = '' }) => ({ rack, seat: 'seat' in event ? event.seat : own })),
    ...racks.map((rack, seat) => ({ rack, seat })),
  ];
  const isOwn = (rack: string): boolean => held.some((each) => each.seat === own && each.rack === rack);
  return held.some(
    ({ rack }) =>
      rack.length === RACK_SIZE && text.includes(`\`${Array.from(rack).join(' ')}\``) && !isOwn(rack),
  );
}
