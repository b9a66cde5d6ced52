import { loadWordList } from '../../src/core/lexicon/word-list.js';
import { THINKING_MS } from '../../src/core/engine/levels.js';
import { Disagreements, type Gain } from '../disagreements.js';
import { estimateOf } from '../statistics.js';

/** The sequential test decides between these shares of games won. */
const [WEAK, STRONG] = [0.55, 0.58];
/** Odds of a thousand to one. */
const DECISIVE = Math.log(1000);
/** It is consulted after each batch. A few games weigh heavily, so a small batch would understate the variance. */
const BATCH = 400;
const MAX_GAMES = 2000;

/** Measures `champion` against `expert`, for as long as it thinks in a game or else for so many rollouts. */
export async function benchChampion({ rollouts }: { rollouts?: number }): Promise<void> {
  const limits = rollouts ? { rollouts, timeLimitMs: Infinity } : { timeLimitMs: THINKING_MS };
  const disagreements = new Disagreements(await loadWordList('en'), limits);
  console.log(`Champion against expert, ${rollouts ? `${rollouts} rollouts` : `${THINKING_MS} ms`} a move`);
  const gains: Gain[] = [];
  for (let evidence = 0; Math.abs(evidence) < DECISIVE && gains.length < MAX_GAMES;) {
    for (let game = 0; game < BATCH; game++) gains.push(disagreements.gainIn(gains.length + 1));
    const wins = gains.map(({ early, late }) => 0.5 + early + late);
    const { mean, error } = estimateOf(wins);
    // The log of the likelihood ratio, for a mean that is normally distributed.
    evidence = ((STRONG - WEAK) * (mean - (STRONG + WEAK) / 2)) / error ** 2;
    console.log(
      `  ${gains.length} games: wins ${percent(wins)}, of which early turns add ${percent(gains.map(({ early }) => early))}` +
        ` and late ones ${percent(gains.map(({ late }) => late))}; log likelihood ratio ${evidence.toFixed(1)}`,
    );
  }
}

function percent(samples: number[]): string {
  const { mean, error } = estimateOf(samples);
  return `${(100 * mean).toFixed(1)} ± ${(100 * error).toFixed(1)}%`;
}
