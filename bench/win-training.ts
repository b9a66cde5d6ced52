import { Engine } from '../src/core/engine/engine.js';
import { scoresOf } from '../src/core/engine/position.js';
import { WIN_MODEL, winChanceOf, type WinModel } from '../src/core/engine/win-chance.js';
import type { WordList } from '../src/core/lexicon/word-list.js';
import { progress } from './progress.js';
import { playGame, type Strategy } from './self-play.js';

/** A turn from the side of its mover, and how the game went for them: 0, a half or 1. */
interface Sample {
  scores: number[];
  unseen: number;
  result: number;
}

const PARAMETERS = ['tempo', 'base', 'perTile'] as const;

/** The model that best explains the results of games between two experts, by coordinate descent. */
export function fitWinModel(words: WordList, games: number, seed: number): WinModel {
  const samples = sampleGames(words, games, seed);
  let model = WIN_MODEL;
  let loss = logLoss(samples, model);
  for (let step = 0.2; step > 0.01;) {
    const before = loss;
    for (const name of PARAMETERS) {
      for (const factor of [1 + step, 1 - step]) {
        const trial = { ...model, [name]: model[name] * factor };
        const trialLoss = logLoss(samples, trial);
        if (trialLoss < loss) [model, loss] = [trial, trialLoss];
      }
    }
    if (loss === before) step /= 2;
  }
  return model;
}

function sampleGames({ lexicon, has }: WordList, games: number, firstSeed: number): Sample[] {
  const engine = new Engine(lexicon);
  const report = progress('Games', games);
  return Array.from({ length: games }, (_, game) => {
    const turns: (Omit<Sample, 'result'> & { seat: number })[] = [];
    const expert: Strategy = (position, seed) => {
      turns.push({ seat: position.seat, scores: scoresOf(position), unseen: position.unseen.length });
      return engine.choose(position, 'expert', { seed, timeLimitMs: 0 });
    };
    const finals = playGame(lexicon.tileSet, [expert, expert], firstSeed + game, has);
    report(game + 1);
    return turns.map((turn) => ({
      ...turn,
      result: (1 + Math.sign(finals[turn.seat]! - finals[1 - turn.seat]!)) / 2,
    }));
  }).flat();
}

function logLoss(samples: Sample[], model: WinModel): number {
  return samples.reduce((loss, { scores, unseen, result }) => {
    const chance = winChanceOf(0, scores, unseen, model);
    return loss - result * Math.log(chance) - (1 - result) * Math.log(1 - chance);
  }, 0);
}
