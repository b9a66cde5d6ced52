import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import type { Engine } from '../../src/core/engine/engine.js';
import { seededRandom } from '../../src/core/engine/random.js';
import { SECOND } from '../../src/core/rules/durations.js';
import { progress } from '../progress.js';
import { BenchRig } from '../rig/rig.js';
import { Audit } from './audit.js';
import { type SoakContext, Match } from './match.js';
import { discordFaultsOf, resumeHostDown } from './discord-faults.js';
import type { FragileStore } from './stores.js';
import { FaultDriver } from './fault-driver.js';

const GAMES_A_SERVER = 5;
const CALM_THOUGHT_MS = 200;
const TIME_TO_FINISH = 180 * SECOND;
const TIME_TO_SETTLE = 30 * SECOND;
/** Discord's codes for a malformed request, which no fault excuses. */
const MALFORMED = [50006, 50035, 50109];

export interface SoakPlan {
  games: number;
  kills: number;
  outageMs: number;
  restartMs: number;
  longestThoughtMs: number;
}

export interface Verdict {
  findings: string[];
  violations: string[];
}

/** Many games on one store, and the audit of them. */
export class Trial {
  readonly #findings: string[] = [];
  readonly #matches: Match[];
  readonly #audit: Audit;

  private constructor(
    private readonly context: SoakContext,
    private readonly store: FragileStore,
    private readonly plan: SoakPlan,
  ) {
    const guilds = Array.from({ length: plan.games / GAMES_A_SERVER }, () => context.rig.sandbox.addGuild());
    this.#matches = Array.from(
      { length: plan.games },
      (_, number) => new Match(context, guilds[number % guilds.length]!, number),
    );
    this.#audit = new Audit(context.rig);
  }

  static async open(store: FragileStore, plan: SoakPlan, engine: Engine): Promise<Trial> {
    const pace = { progress: 0, longestThoughtMs: plan.longestThoughtMs, stopped: false };
    return new Trial(
      { rig: await BenchRig.open(store.url), engine, random: seededRandom(1), pace },
      store,
      plan,
    );
  }

  async underFaults(label: string): Promise<Verdict> {
    const { rig, random } = this.context;
    const { outages } = this.store;
    const discordFaults = discordFaultsOf(rig.sandbox, this.#matches, random);
    const gatewayOutages = { 'resume host down': resumeHostDown(rig.sandbox) };
    const driver = new FaultDriver(this.context, { ...this.plan, outages, discordFaults, gatewayOutages });
    rig.sandbox.enableActivities();
    const bot = await rig.startBot();
    return this.#playThrough(async () => {
      await driver.run(bot, progress(label, this.plan.kills));
      const refused = (status: number): number =>
        rig.sandbox.refusals.filter((refusal) => refusal.status === status).length;
      const underWay = this.#matches.filter(({ game, isOver, isDeleted }) => game && !isOver && !isDeleted);
      this.#findings.push(
        `faults: ${Object.keys({ ...outages, ...discordFaults, ...gatewayOutages }).join(', ')}`,
        `requests refused: ${refused(429)} with 429, ${refused(502)} with 502, ${refused(403)} with 403`,
        `${driver.restarts.length} SIGKILLs, with ${underWay.length} games under way at the last`,
        `SIGKILL to serving again: ${longest(driver.restarts)} at most`,
        `told "not confirmed" in an outage: ${longest(driver.apologies)} at most`,
      );
      const missed = [429, 502].filter((status) => refused(status) === 0);
      if (missed.length > 0) throw new Error(`no request met a ${missed.join(' or a ')}`);
      if (underWay.length === 0) throw new Error('no game was under way at the last kill');
    });
  }

  async onTwoShards(): Promise<Verdict> {
    const start = (id: string): Promise<unknown> =>
      this.context.rig.startBot({ SHARD_COUNT: '2', SHARD_IDS: id });
    await Promise.all([start('0'), start('1')]);
    return this.#playThrough();
  }

  async #playThrough(injectFaults?: () => Promise<void>): Promise<Verdict> {
    const { rig, pace } = this.context;
    const played = Promise.all(this.#matches.map((match) => match.play()));
    try {
      await injectFaults?.();
      Object.assign(pace, { progress: 1, longestThoughtMs: CALM_THOUGHT_MS });
      await pTimeout(played, { milliseconds: TIME_TO_FINISH, message: false });
      pace.stopped = true;
      return { violations: await this.#violations(), findings: [this.#tally(), ...this.#findings] };
    } catch (error) {
      return { violations: [(error as Error).message], findings: [this.#tally()] };
    } finally {
      pace.stopped = true;
      await rig.close();
      await this.store.stop?.();
    }
  }

  /** The last boards and statistics follow the last moves, so the audit is patient. */
  async #violations(): Promise<string[]> {
    const deadline = performance.now() + TIME_TO_SETTLE;
    for (;;) {
      await sleep(SECOND);
      const violations = this.context.rig.sandbox.refusals
        .filter(({ status, code }) => status === 500 || MALFORMED.includes(code ?? 0))
        .map((refusal) => `a request was malformed: ${JSON.stringify(refusal)}`);
      for (const match of this.#matches)
        for (const fault of await this.#audit.violationsIn(match))
          violations.push(`game ${match.number}: ${fault}`);
      if (violations.length === 0 || performance.now() > deadline) return violations;
    }
  }

  #tally(): string {
    const total = (count: (match: Match) => number | boolean): number =>
      this.#matches.reduce((sum, match) => sum + Number(count(match)), 0);
    const timeouts = total(({ game }) => game?.log.filter(({ event }) => event.via === 'timer').length ?? 0);
    return (
      `${total((match) => match.isOver)} games ended, ${total((match) => match.isOver && !!match.channel.people)} of them in DMs; ${total((match) => match.isDeleted)} lost their channel; ` +
      `${total((match) => match.confirmed.length)} moves confirmed, ${total((match) => match.unconfirmed)} not; ` +
      `${timeouts} turns timed out`
    );
  }
}

const longest = (milliseconds: number[]): string => `${(Math.max(...milliseconds) / SECOND).toFixed(1)} s`;
