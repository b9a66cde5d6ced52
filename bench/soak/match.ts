import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { ChannelType } from 'discord-api-types/v10';
import type { Engine } from '../../src/core/engine/engine.js';
import type { Random } from '../../src/core/engine/random.js';
import type { Action } from '../../src/core/rules/act.js';
import { EMPTY } from '../../src/core/rules/board.js';
import { endingOf, type Game, seatOf, usesChallengeRules } from '../../src/core/rules/game.js';
import type { Lobby } from '../../src/core/rules/lobby.js';
import { awaitsVerdict } from '../../src/core/rules/state.js';
import { humanToMove, type SeatView, viewOf } from '../../src/core/rules/view.js';
import type { Table } from '../../src/features/play/tables/table.js';
import type { Answer, Channel, Guild, User } from '../../src/sandbox/sandbox.js';
import type { Values } from '../../src/sandbox/slash-commands.js';
import { type BenchRig, channelOf, confirmsMove, hasButton, sendMove } from '../rig/rig.js';

/** Options of `/newgame`. There is an odd number of them, so that each meets both styles of board. */
const KINDS: (Values & { players: number })[] = [
  { players: 2 },
  { players: 1 },
  { players: 3 },
  { players: 4 },
  { players: 2, computer: 'expert' },
  { players: 2, timer: 'turn', minutes: 1 },
  { players: 2, rules: 'double', timer: 'clock' },
  { players: 3, computer: 'casual', timer: 'turn' },
  { players: 2, computer: 'strong', rules: 'five-point' },
];
/** No game is near its end with only so many tiles down. */
const MIDGAME_TILES = 70;

export interface Pace {
  /** From 0 to 1. Games keep step with it, so that all are under way until it is 1. */
  progress: number;
  longestThoughtMs: number;
  stopped: boolean;
}

export interface SoakContext {
  rig: BenchRig;
  engine: Engine;
  random: Random;
  pace: Pace;
}

/** One game, and its players, who try again whenever the bot fails them. They read their racks from the store. */
export class Match {
  readonly channel: Channel;
  readonly users: User[];
  readonly confirmed: { action: Action; answer: Answer; at: number }[] = [];
  /** Moves that got no answer, or any other than a confirmation. */
  unconfirmed = 0;
  /** As it was last read. */
  game?: Game;
  /** The stored game once lacked an event that it had held before. */
  wasRewritten = false;
  isDeleted = false;
  readonly #options: Values;

  constructor(
    private readonly context: SoakContext,
    guild: Guild,
    readonly number: number,
  ) {
    const { sandbox } = context.rig;
    const kind = KINDS[number % KINDS.length]!;
    this.#options = { ...kind, board: number % 2 === 0 ? 'image' : 'text' };
    this.users = Array.from({ length: kind.players - Number('computer' in kind) }, (_, seat) =>
      sandbox.addUser(`Player${number}x${seat}`),
    );
    const isInDm = [0, 2].includes(number % 5) && !kind.timer;
    const channel = isInDm ? sandbox.addPrivateChannel(this.users, 'Friends') : sandbox.addChannel(guild);
    this.channel = number % 5 === 4 ? sandbox.addThread(channel, ChannelType.PrivateThread) : channel;
    this.channel.members.add(sandbox.bot.id);
  }

  get isOver(): boolean {
    return this.game !== undefined && endingOf(this.game) !== undefined;
  }

  async play(): Promise<void> {
    const { pace, random } = this.context;
    while (!this.isOver && !this.isDeleted && !pace.stopped) {
      await sleep(random() * pace.longestThoughtMs);
      // The store or the bot is often down. If that lasts, the game does not end, and the audit says so.
      await this.#step().catch(() => undefined);
    }
    // In a DM, a last board that was lost comes with the next interaction.
    if (this.channel.people && this.isOver)
      await this.users[0]?.command(this.channel, 'board').catch(() => undefined);
  }

  read(): Promise<Table | undefined> {
    return this.context.rig.features.play.tables.latest(channelOf(this.channel));
  }

  async #step(): Promise<unknown> {
    let table;
    try {
      table = await this.read();
    } catch {
      // Players know nothing of an outage, and move on what they last saw.
      return this.game && this.#move(this.game);
    }
    // A pause at the end may grow.
    const log = this.game?.log ?? [];
    const known = log.at(-1)?.event.type === 'pause' ? log.slice(0, -1) : log;
    if (!this.isDeleted && !isDeepStrictEqual(table?.game?.log.slice(0, known.length) ?? [], known))
      this.wasRewritten = true;
    if (!table) return this.users[0]?.command(this.channel, 'newgame', this.#options);
    if (table.lobby) return this.#join(table.lobby);
    this.game = table.game;
    return this.isOver || this.#move(table.game);
  }

  async #join(lobby: Lobby): Promise<void> {
    const guest = this.users.find(({ id }) => seatOf(lobby, id) === undefined);
    const invitation = this.channel.messages.findLast((message) => hasButton(message, 'Join'));
    if (invitation) await guest?.press(invitation, 'Join');
    else if (this.channel.people) await guest?.command(this.channel, 'board');
  }

  async #move(game: Game): Promise<unknown> {
    const onlooker = viewOf(game);
    const user = this.users.find(({ id }) => id === humanToMove(onlooker)?.id);
    const view = viewOf(game, onlooker.toMove);
    if (!user || this.#shouldWait(view)) return;
    if (this.context.random() < 0.1) return user.command(this.channel, 'rack');

    const action = this.#choose(view);
    const answer = await sendMove(user, this.channel, view.board, action).catch(() => undefined);
    // In a DM the board comes first, and the confirmation follows it.
    if (answer && !answer.message?.ephemeral)
      await this.context.rig.sandbox.until(() => answer.followUps[0]).catch(() => undefined);
    return answer && confirmsMove(answer)
      ? this.confirmed.push({ action, answer, at: Date.now() })
      : this.unconfirmed++;
  }

  /** In a game of one-minute turns, the first turn is left to the timer. */
  #shouldWait({ board, settings, turn }: SeatView): boolean {
    const { progress } = this.context.pace;
    const isAhead = board.replaceAll(EMPTY, '').length > progress * MIDGAME_TILES;
    return progress < 1 && (isAhead || (settings.timer?.minutes === 1 && turn === 0));
  }

  #choose(view: SeatView): Action {
    const { engine, random } = this.context;
    if (usesChallengeRules(view) && view.challengeable && random() < 0.1) return { type: 'challenge' };
    // A pass is the move that a repeated event could most easily double.
    if (awaitsVerdict(view) || random() < 0.05) return { type: 'pass' };
    return engine.choose(view, 'expert', { seed: 1, timeLimitMs: 0 });
  }
}
