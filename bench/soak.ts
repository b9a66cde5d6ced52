import { Command } from 'commander';
import { Engine } from '../src/core/engine/engine.js';
import { loadWordList } from '../src/core/lexicon/word-list.js';
import { MINUTE, SECOND } from '../src/core/rules/durations.js';
import { limitTime } from './rig/child.js';
import { freshSqliteUrl } from './rig/rig.js';
import { downtimeTrial } from './soak/downtime.js';
import { type EventPlan, EventTrial } from './soak/event.js';
import { fragileRedis, fragileSqlite, isInstalled } from './soak/stores.js';
import { type SoakPlan, Trial, type Verdict } from './soak/trial.js';

// The full outage is long enough for the bot to stop the games' clocks.
const FULL: SoakPlan = {
  games: 200,
  kills: 50,
  outageMs: 7 * SECOND,
  restartMs: 10 * SECOND,
  longestThoughtMs: 3 * SECOND,
};
// The short run shares its machine with other jobs, so it does not judge speed.
const SHORT: SoakPlan = {
  games: 20,
  kills: 3,
  outageMs: 2 * SECOND,
  restartMs: Infinity,
  longestThoughtMs: SECOND,
};
const FULL_EVENT: EventPlan = { players: 64, rounds: 6, kills: 12, limitMs: 10 * MINUTE };
const SHORT_EVENT: EventPlan = { players: 5, rounds: 2, kills: 2, limitMs: 2 * MINUTE };
const VIOLATIONS_SHOWN = 20;

const program = new Command('soak')
  .description('play many games while the bot is killed and its store and Discord fail, then audit them')
  .option('--short', 'a run of a few minutes')
  .parse();
const plan = program.opts().short ? SHORT : FULL;
if (!isInstalled('redis-server')) program.error('The soak needs redis-server, which is not installed.');
limitTime((plan === SHORT ? 8 : 30) * MINUTE);

function report(label: string, { findings, violations }: Verdict): void {
  console.log(`${label}: ${violations.length === 0 ? 'passed' : `FAILED, violations: ${violations.length}`}`);
  for (const line of [...findings, ...violations.slice(0, VIOLATIONS_SHOWN)]) console.log(`  ${line}`);
  if (violations.length > 0) process.exitCode = 1;
}

const engine = new Engine((await loadWordList('en')).lexicon);
await Promise.all(
  Object.entries({ SQLite: fragileSqlite(), Redis: await fragileRedis() }).map(async ([label, store]) => {
    const trial = await Trial.open(store, plan, engine);
    report(label, await trial.underFaults(label));
  }),
);
const sharded = await Trial.open(await fragileRedis(), { ...plan, games: plan.games / 2 }, engine);
await Promise.all([
  sharded.onTwoShards().then((verdict) => report('Two shards on one Redis', verdict)),
  downtimeTrial(freshSqliteUrl()).then((verdict) => report('A long outage and a lost word list', verdict)),
]);
report('A tournament', await EventTrial.run(plan === SHORT ? SHORT_EVENT : FULL_EVENT, engine));
