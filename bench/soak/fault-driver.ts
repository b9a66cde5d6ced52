import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import { SECOND } from '../../src/core/rules/durations.js';
import type { Guild } from '../../src/sandbox/sandbox.js';
import type { Child } from '../rig/child.js';
import type { SoakContext } from './match.js';
import type { Breakage } from './stores.js';

const TIME_TO_HEAR = 10 * SECOND;
const TIME_TO_RECOVER = 30 * SECOND;

export interface FaultPlan {
  kills: number;
  /** How long the store fails for, at least. */
  outageMs: number;
  /** The most that a restart may take. */
  restartMs: number;
  outages: Record<string, Breakage>;
  discordFaults: Record<string, Breakage>;
  /** Those in which no interaction reaches the bot. */
  gatewayOutages: Record<string, Breakage>;
}

interface FaultGroup {
  faults: [name: string, Breakage][];
  isOutage: boolean;
}

/** Round after round, it breaks something, repairs it, sees the bot recover by itself, and then kills it. */
export class FaultDriver {
  /** In milliseconds, from each SIGKILL to the next confirmed write. */
  readonly restarts: number[] = [];
  /** Likewise from a command in each outage to the answer that it was not confirmed. */
  readonly apologies: number[] = [];
  readonly #guild: Guild;

  constructor(
    private readonly context: SoakContext,
    private readonly plan: FaultPlan,
  ) {
    this.#guild = context.rig.sandbox.addGuild();
  }

  async run(firstBot: Child, onRound: (done: number) => void): Promise<void> {
    const { rig, pace, random } = this.context;
    let bot = firstBot;
    for (let round = 0; round < this.plan.kills; round++) {
      pace.progress = round / this.plan.kills;
      for (const group of this.#groupsIn(round)) await this.#breakAndRepair(bot, group);
      await sleep(random() * SECOND);
      if (!bot.isRunning) throw new Error(`the bot stopped by itself:\n${bot.output}`);

      const killedAt = performance.now();
      await bot.kill();
      bot = await rig.startBot();
      await this.#probe(/has begun/, TIME_TO_RECOVER, 'the bot did not serve after a restart');
      const took = performance.now() - killedAt;
      if (took > this.plan.restartMs) throw new Error(`a restart took ${(took / SECOND).toFixed(1)} s`);
      this.restarts.push(took);
      onRound(round + 1);
    }
    pace.progress = 1;
  }

  /** The faults take turns. With few rounds several come at once, but an outage alone, as it would hide the rest. */
  #groupsIn(round: number): FaultGroup[] {
    const { kills, outages, discordFaults, gatewayOutages } = this.plan;
    const faults = Object.entries({ ...outages, ...discordFaults, ...gatewayOutages });
    const period = Math.min(kills, faults.length);
    const due = faults.filter((_, index) => index % period === round % period);
    return [discordFaults, gatewayOutages, outages]
      .map((kind) => ({ isOutage: kind === outages, faults: due.filter(([name]) => name in kind) }))
      .filter((group) => group.faults.length > 0);
  }

  async #breakAndRepair(bot: Child, { faults, isOutage }: FaultGroup): Promise<void> {
    const names = faults.map(([name]) => name).join(' and ');
    const remedies = [];
    for (const [, breakage] of faults) remedies.push(await breakage(bot));
    const lasted = sleep(isOutage ? this.plan.outageMs : 2 * SECOND);
    if (isOutage)
      this.apologies.push(await this.#probe(/not confirmed/, TIME_TO_HEAR, `nobody was told of ${names}`));
    await lasted;
    for (const repair of remedies) await repair();
    await this.#probe(/has begun/, TIME_TO_RECOVER, `the bot did not recover from ${names}`);
  }

  /** Starts games in new channels until the answer is as expected, and says how long that took. */
  async #probe(expected: RegExp, limitMs: number, complaint: string): Promise<number> {
    const { sandbox } = this.context.rig;
    const began = performance.now();
    const elapsed = (): number => performance.now() - began;
    while (elapsed() < limitMs) {
      const channel = sandbox.addChannel(this.#guild);
      const asked = sandbox.addUser('Prober').command(channel, 'newgame', { players: 1, board: 'text' });
      const answer = await pTimeout(
        asked.catch(() => undefined),
        { milliseconds: Math.max(1, Math.min(TIME_TO_HEAR / 2, limitMs - elapsed())), message: false },
      );
      if (expected.test(answer?.message?.content ?? '')) return elapsed();
      await sleep(SECOND / 10);
    }
    throw new Error(`${complaint} within ${limitMs / SECOND} s`);
  }
}
