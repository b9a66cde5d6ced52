// Measures `champion` against `expert` with far fewer searches than whole games take.
//
// Two experts win half their games each. What the champion adds is the sum, over its turns, of how much more often its
// move wins than the expert's would, with experts playing on from both. That is 0 wherever the two agree.
// The sum is exact over the positions that the champion reaches. Its early turns are sampled from the experts' games
// instead, which is an approximation, so check it against whole games with `npm run arena`.
import { isDeepStrictEqual } from 'node:util';
import { Engine, type Position, type Thinking } from '../src/core/engine/engine.js';
import { Evaluator } from '../src/core/engine/evaluator.js';
import { readLeaves } from '../src/core/engine/leaves.js';
import { scoresOf } from '../src/core/engine/position.js';
import { type Random, seededRandom } from '../src/core/engine/random.js';
import { randomDeal, rollOut } from '../src/core/engine/rollout.js';
import { winChance } from '../src/core/engine/win-chance.js';
import type { WordList } from '../src/core/lexicon/word-list.js';
import type { Action } from '../src/core/rules/act.js';
import { RACK_SIZE } from '../src/core/rules/tiles.js';
import { playGame, type Strategy } from './self-play.js';

/** With a bag no larger, the champion takes every turn of its seat. Before, it is only asked about a sample. */
const LATE_BAG = RACK_SIZE;
/** The share of the earlier turns that are sampled, in a level game. */
const SAMPLED = 0.08;
/** How many bags each disagreement is played out on. */
const BAGS = 400;

/** What the champion adds to its chance of winning one game. Only a mean of many tells anything. */
export interface Gain {
  early: number;
  late: number;
}

export class Disagreements {
  private readonly engine: Engine;
  private readonly evaluator: Evaluator;

  constructor(
    private readonly words: WordList,
    private readonly limits: Omit<Thinking, 'seed'>,
  ) {
    const leaves = readLeaves(words.lexicon.tileSet.language);
    this.engine = new Engine(words.lexicon, leaves);
    this.evaluator = new Evaluator(words.lexicon, leaves);
  }

  /** The champion sits first in games with an even seed. */
  gainIn(seed: number): Gain {
    const random = seededRandom(-seed);
    const gain = { early: 0, late: 0 };
    let rivalKept = '';
    let lateWeight: number | undefined;
    /** 0 for a position that is passed over, and otherwise how many like it it stands for. */
    const sample = (chance: number): number => (random() < chance ? 1 / chance : 0);

    const rival: Strategy = (position) => {
      const action = this.expert(position);
      rivalKept = this.engine.evaluate(position, action).kept;
      return action;
    };
    const champion: Strategy = (position, turnSeed) => {
      const obvious = this.expert(position);
      const stage = position.bagCount > LATE_BAG ? 'early' : 'late';
      const weight =
        stage === 'early' ? sample(SAMPLED * doubtIn(position)) : (lateWeight ??= sample(doubtIn(position)));
      if (weight === 0) return obvious;
      const chosen = this.engine.choose(position, 'champion', { ...this.limits, seed: turnSeed });
      if (!isDeepStrictEqual(chosen, obvious))
        gain[stage] += weight * this.advantage(position, rivalKept, [chosen, obvious], random);
      return stage === 'early' ? obvious : chosen;
    };
    const strategies = seed % 2 === 0 ? [champion, rival] : [rival, champion];
    playGame(this.words.lexicon.tileSet, strategies, seed, this.words.has);
    return gain;
  }

  private expert(position: Position): Action {
    return this.engine.choose(position, 'expert', { seed: 0, timeLimitMs: 0 });
  }

  /** How much more often the first action wins than the second, on the same bags. The rival holds what they really kept. */
  private advantage(position: Position, rivalKept: string, actions: Action[], random: Random): number {
    const { evaluator } = this;
    const [own = 0, rival = 0] = scoresOf(position);
    const firsts = actions.map((action) => evaluator.encode(this.engine.evaluate(position, action)));
    const bags = position.bagCount > 0 ? BAGS : 1;
    evaluator.grid.load(position.board, 'inoffensive');
    let total = 0;
    for (let bag = 0; bag < bags; bag++) {
      const deal = randomDeal(position, evaluator.alphabet, random, [evaluator.alphabet.encode(rivalKept)]);
      const [chosen = 0, obvious = 0] = firsts.map((first) => {
        const [gain = 0, rivalGain = 0] = rollOut(evaluator, deal, Infinity, first).gains;
        return Math.sign(own + gain - rival - rivalGain) / 2;
      });
      total += chosen - obvious;
    }
    return total / bags;
  }
}

/** From a tenth, in a game that is all but decided, to 1 in a level one. A move can gain most where most is in doubt. */
function doubtIn(position: Position): number {
  const [own = 0, rival = 0] = scoresOf(position);
  const chance = winChance(own - rival, position.unseen.length);
  return Math.max(0.1, Math.min(1, 6 * chance * (1 - chance)));
}
