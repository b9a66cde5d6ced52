import { BLANK_TILE, isVowel, MAX_KINDS, supplyOf, type Tile } from '../src/core/engine/alphabet.js';
import { maskOf } from '../src/core/lexicon/graph.js';
import { RACK_SIZE } from '../src/core/rules/tiles.js';
import { alphabetOf, BLANK, type TileSet } from '../src/core/tilesets/tile-set.js';
import type { Bingos } from './bingos.js';

/** A full rack in ascending order, and the equity of the best move that it had. */
export interface Sample {
  rack: Tile[];
  equity: number;
}

// Tiles matter differently to a rack with no bingo, one with eights only, and one with a seven.
const GROUPS = 3;
const COMPLETION_BANDS = 17;
// Where each family of features starts, within a group.
const COMPLETIONS = 1;
const BALANCE = COMPLETIONS + COMPLETION_BANDS;
const SINGLES = BALANCE + (RACK_SIZE + 1) * (RACK_SIZE + 1);
const PAIRS = SINGLES + MAX_KINDS;
const GROUP_SIZE = PAIRS + MAX_KINDS * MAX_KINDS;
const FEATURES_PER_RACK = 3 + RACK_SIZE + (RACK_SIZE * (RACK_SIZE - 1)) / 2;

const SWEEPS = 30;
/** Draws each weight towards 0, as this many samples would. */
const RIDGE = 30;

/**
 * Predicts a rack's best equity as a sum of weights: for its tiles, their pairs, its vowels and its bingos.
 * There are millions of racks, too many to measure one by one.
 */
export class RackModel {
  private readonly weights = new Float64Array(GROUPS * GROUP_SIZE);
  private readonly features = new Int32Array(FEATURES_PER_RACK);

  private readonly supply: number[];
  /** By tile. */
  private readonly vowels: boolean[];

  constructor(
    tileSet: TileSet,
    private readonly bingosOf: (rack: Tile[]) => Bingos,
  ) {
    this.supply = supplyOf(tileSet);
    this.vowels = Array.from(BLANK + alphabetOf(tileSet), isVowel);
  }

  predict(rack: Tile[]): number {
    let equity = 0;
    for (const feature of this.featuresOf(rack)) equity += this.weights[feature]!;
    return equity;
  }

  /** Ridge regression by coordinate descent, from the weights so far. */
  fit(samples: Sample[]): void {
    const { weights } = this;
    const errors = Float64Array.from(samples, ({ rack, equity }) => equity - this.predict(rack));
    const samplesByFeature = Array.from(weights, (): number[] => []);
    samples.forEach(({ rack }, sample) =>
      this.featuresOf(rack).forEach((feature) => samplesByFeature[feature]!.push(sample)),
    );

    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      samplesByFeature.forEach((having, feature) => {
        // A rack can have a feature several times over; its entries then lie side by side.
        let slope = -RIDGE * weights[feature]!;
        let curvature = RIDGE;
        for (let at = 0, repeats = 0; at < having.length; at++) {
          repeats = having[at] === having[at - 1] ? repeats + 1 : 0;
          slope += errors[having[at]!]!;
          curvature += 2 * repeats + 1;
        }
        const change = slope / curvature;
        weights[feature]! += change;
        for (const sample of having) errors[sample]! -= change;
      });
    }
  }

  private featuresOf(rack: Tile[]): Int32Array {
    const { isSeven, eights } = this.bingosOf(rack);
    const base = GROUP_SIZE * (isSeven ? 2 : eights ? 1 : 0);
    // How many of the game's tiles would complete an eight.
    let completingTiles = 0;
    for (let kind = 1; kind < this.supply.length; kind++)
      if (eights & maskOf(kind)) completingTiles += this.supply[kind]!;

    const { features } = this;
    let count = 0;
    let vowels = 0;
    let blanks = 0;
    for (let first = 0; first < RACK_SIZE; first++) {
      const kind = rack[first]!;
      if (this.vowels[kind]) vowels++;
      if (kind === BLANK_TILE) blanks++;
      features[count++] = base + SINGLES + kind;
      for (let second = 0; second < first; second++)
        features[count++] = base + PAIRS + kind * MAX_KINDS + rack[second]!;
    }
    features[count++] = base;
    features[count++] = base + COMPLETIONS + Math.floor(1.5 * Math.sqrt(completingTiles));
    features[count] = base + BALANCE + vowels * (RACK_SIZE + 1) + blanks;
    return features;
  }
}
