import { availableParallelism, cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { InputError } from '../src/core/input-error.js';
import { MINUTE } from '../src/core/rules/durations.js';
import { wholeNumber } from './options.js';
import { limitTime } from './rig/child.js';
import { benchChampion } from './speed/champion.js';
import { benchEvent } from './speed/event.js';
import { benchHint } from './speed/hint.js';
import { benchMembers } from './speed/members.js';
import { benchGenerator } from './speed/move-generator.js';
import { benchMove } from './speed/move.js';
import { benchRate } from './speed/rate.js';
import { benchRound } from './speed/round.js';
import { benchScale } from './speed/scale.js';
import { benchSolve } from './speed/solve.js';
import { benchStart } from './speed/start.js';
import { benchThinking } from './speed/thinking.js';
import { benchWeb } from './speed/web.js';
import { benchWordLists } from './speed/word-lists.js';

const SECTIONS = {
  start: benchStart,
  move: benchMove,
  hint: benchHint,
  thinking: benchThinking,
  generator: benchGenerator,
  solve: benchSolve,
  scale: benchScale,
  rate: benchRate,
  members: benchMembers,
  web: benchWeb,
  round: benchRound,
  event: benchEvent,
  'word-lists': benchWordLists,
  champion: benchChampion,
};
type Section = keyof typeof SECTIONS;
const ALL = Object.keys(SECTIONS);

const program = new Command('bench')
  .description('measure speed and memory')
  .addArgument(new Argument('[sections...]').choices(ALL).default(ALL, 'all'))
  .option('--positions <file>', 'for generator and solve: CGP positions, one a line')
  .option('--words <file>', 'for generator and solve: a word list to use in place of the built-in one')
  .option('--rollouts <count>', 'for champion: a budget of work in place of its time', wholeNumber)
  .parse();

limitTime(90 * MINUTE);
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
try {
  for (const section of program.processedArgs[0] as Section[]) await SECTIONS[section](program.opts());
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(error.message);
}
