import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine } from '../../src/core/engine/engine.js';
import { seededRandom } from '../../src/core/engine/random.js';
import type { Action } from '../../src/core/rules/act.js';
import { SECOND } from '../../src/core/rules/durations.js';
import { type Game, isHuman } from '../../src/core/rules/game.js';
import { humanToMove, viewOf } from '../../src/core/rules/view.js';
import { tournament, type Tournament } from '../../src/features/tournament/schema.js';
import { standingsOf } from '../../src/features/tournament/standings.js';
import { boardsOf, isClosed, threadOf } from '../../src/features/tournament/tournament.js';
import { channelKey } from '../../src/platform/caller.js';
import type { Fault } from '../../src/sandbox/faults.js';
import type { Channel, User } from '../../src/sandbox/sandbox.js';
import type { Child } from '../rig/child.js';
import { BenchRig, channelOf, freshSqliteUrl, sendMove } from '../rig/rig.js';
import type { Verdict } from './trial.js';

const FAULTS: Fault[] = ['route-limit', 'global-limit', 'error-before', 'error-after'];
const FAILING_SHARE = 0.05;
/** Each game has this many of the engine's moves. Then it is passed out, or now and then resigned. */
const MOVES = 2;
const PAUSE = SECOND / 10;

export interface EventPlan {
  players: number;
  rounds: number;
  kills: number;
  limitMs: number;
}

/** A Swiss in which Discord fails now and then, a thread is deleted, and the bot is killed twice a round. */
export class EventTrial {
  readonly #random = seededRandom(1);
  readonly #channel: Channel;
  readonly #organiser: User;
  readonly #players: User[];
  readonly #deadline: number;
  #bot!: Child;
  #kills = 0;
  #cpuTime = 0;

  private constructor(
    private readonly rig: BenchRig,
    private readonly plan: EventPlan,
    private readonly engine: Engine,
  ) {
    const { sandbox } = rig;
    this.#channel = sandbox.addChannel(sandbox.addGuild());
    this.#organiser = sandbox.addUser('Organiser', { moderator: true });
    this.#players = Array.from({ length: plan.players }, (_, number) => sandbox.addUser(`Player${number}`));
    this.#deadline = performance.now() + plan.limitMs;
  }

  static async run(plan: EventPlan, engine: Engine): Promise<Verdict> {
    const began = performance.now();
    const rig = await BenchRig.open(freshSqliteUrl());
    const trial = new EventTrial(rig, plan, engine);
    try {
      const verdict = await trial.#audit(await trial.#play());
      const seconds = (milliseconds: number): string => `${(milliseconds / SECOND).toFixed(1)} s`;
      const cpuTime = trial.#cpuTime + trial.#bot.cpuTime();
      verdict.findings.push(
        `${seconds(performance.now() - began)}, and ${seconds(cpuTime)} of the bot's CPU time`,
      );
      return verdict;
    } catch (error) {
      return { findings: [], violations: [(error as Error).message] };
    } finally {
      await rig.close();
    }
  }

  async #play(): Promise<Tournament> {
    const { sandbox } = this.rig;
    const [channel, organiser, { rounds }] = [this.#channel, this.#organiser, this.plan];
    this.#bot = await this.rig.startBot();
    await organiser.command(channel, 'tournament create', { name: 'Soak', rounds, board: 'text' });
    const card = await sandbox.until(() => channel.messages[0]);
    for (const player of this.#players) await player.press(card, 'Enter');
    sandbox.faults.inject = ({ path }) =>
      /channels|interactions|webhooks/.test(path) && this.#random() < FAILING_SHARE
        ? FAULTS[Math.floor(this.#random() * FAULTS.length)]
        : undefined;

    for (let round = 1; round <= rounds; round++) {
      const start = (): Promise<unknown> => organiser.command(channel, 'tournament start');
      await this.#until(`round ${round} to be paired`, (event) => event.rounds.length >= round, start);
      // The first kill comes while threads are opening, and the second while results are coming in.
      const pairings = (event: Tournament): Tournament['rounds'][number] => event.rounds[round - 1]!;
      await this.#until('a thread', (event) => pairings(event).some(({ thread }) => thread));
      await this.#kill();
      if (round === 1) await this.#deleteThread();
      const move = (event: Tournament): Promise<unknown> => this.#moveEverywhere(event);
      await this.#until(
        'a result',
        (event) => pairings(event).some(({ thread }) => thread?.state === 'over'),
        move,
      );
      await this.#kill();
      await this.#until(
        `round ${round} to end`,
        (event) => pairings(event).every(({ result }) => result),
        move,
      );
    }
    return this.#until('the podium', isClosed);
  }

  /** Does something again and again until the stored event is as wanted. The bot often fails to answer. */
  async #until(
    what: string,
    isDone: (event: Tournament) => boolean,
    work?: (event: Tournament) => Promise<unknown>,
  ): Promise<Tournament> {
    const key = channelKey(channelOf(this.#channel));
    while (performance.now() < this.#deadline) {
      const event = tournament.parse(await this.rig.store.namespace('tournaments').get(key));
      if (isDone(event)) return event;
      await Promise.race([work?.(event).catch(() => undefined), sleep(SECOND)]);
      await sleep(PAUSE);
    }
    throw new Error(`waited in vain for ${what}:\n${this.#bot.output}`);
  }

  async #kill(): Promise<void> {
    if (this.#kills === this.plan.kills) return;
    this.#cpuTime += this.#bot.cpuTime();
    await this.#bot.kill();
    this.#kills++;
    this.#bot = await this.rig.startBot();
  }

  async #deleteThread(): Promise<void> {
    const playing = (event: Tournament): string | undefined =>
      event.rounds.flat().find(({ thread }) => thread?.state === 'playing')?.thread?.id;
    const id = playing(await this.#until('a game', (event) => !!playing(event)));
    this.rig.sandbox.deleteChannel(this.#channel.threads.find((thread) => thread.id === id)!);
  }

  #moveEverywhere(event: Tournament): Promise<unknown> {
    const move = async (thread: Channel): Promise<unknown> => {
      const game = (await this.rig.features.play.tables.find(channelOf(thread)))?.game;
      const user = game && this.#players.find(({ id }) => id === humanToMove(viewOf(game))?.id);
      if (!user) return undefined;
      const view = viewOf(game, viewOf(game).toMove);
      if (view.turn >= MOVES && this.#random() < 0.05) {
        const { message } = await user.command(thread, 'resign');
        return message && user.press(message, 'Confirm');
      }
      const action: Action =
        view.turn < MOVES
          ? this.engine.choose(view, 'casual', { seed: 1, timeLimitMs: 0 })
          : { type: 'pass' };
      return sendMove(user, thread, view.board, action);
    };
    const open = new Set(
      event.rounds.flat().flatMap(({ result, thread }) => (result ? [] : (thread?.id ?? []))),
    );
    return Promise.allSettled(this.#channel.threads.filter(({ id }) => open.has(id)).map(move));
  }

  /** Reads every game in every thread, whether the event knows of it or not. */
  async #audit(event: Tournament): Promise<Verdict> {
    const { threads, messages } = this.#channel;
    const tables = await Promise.all(
      threads.map((each) => this.rig.features.play.tables.latest(channelOf(each))),
    );
    const games = tables.flatMap((table) => table?.game ?? []);
    const paired = boardsOf(event).filter((board) => threadOf(event, board)).length;
    const violations = standingsOf(event).flatMap(({ player, wins, spread, points }) => {
      const { id, name } = event.players[player]!;
      const [shown, logged] = [[wins, spread, points].join(), recordIn(games, id, this.plan.rounds).join()];
      return shown === logged ? [] : `${name} has ${shown} in the standings, and ${logged} in the logs`;
    });
    const expected = this.plan.rounds * Math.floor(this.plan.players / 2);
    if (games.length !== expected || paired !== expected)
      violations.push(`${games.length} games and ${paired} pairings, where ${expected} were due`);
    const podiums = messages.filter(({ content }) => content.includes('🥇')).length;
    if (podiums !== 1) violations.push(`${podiums} podiums were posted`);
    const failed = this.rig.sandbox.refusals.filter(({ status }) => [429, 502].includes(status)).length;
    const resigned = games.filter((game) => viewOf(game).ending?.reason === 'resignation').length;
    const findings = [
      `${this.plan.players} players, ${games.length} games (${resigned} resigned), ${threads.length - games.length} empty threads`,
      `${this.#kills} SIGKILLs, ${failed} requests failed, 1 thread deleted`,
    ];
    return { findings, violations };
  }
}

/** A player's wins, spread and points, from the games alone. A round with no game was a bye. */
function recordIn(games: Game[], userId: string, rounds: number): number[] {
  let [wins, spread, points, byes] = [0, 0, 0, rounds];
  for (const { players, scores, ending } of games.map((game) => viewOf(game))) {
    const seat = players.findIndex((player) => isHuman(player) && player.id === userId);
    if (seat < 0 || !ending) continue;
    const hasWon = ending.winners.includes(seat);
    const margin = scores[seat]! - scores[1 - seat]!;
    if (ending.reason === 'resignation') spread += hasWon ? Math.max(margin, 50) : Math.min(margin, -50);
    else spread += margin;
    wins += hasWon ? 1 / ending.winners.length : 0;
    points += scores[seat]!;
    byes--;
  }
  return [wins + byes, spread + 50 * byes, points];
}
