// Who plays whom in the next round, and who goes first.
import blossom from 'edmonds-blossom-fixed';
import type { RuleContext } from '../../core/rules/act.js';
import type { Field, Format, Pairing } from './schema.js';
import { type Standing, standingsOf } from './standings.js';

type Random = RuleContext['random'];
/** It takes two ranks, the better first. */
type OfPair<T> = (high: number, low: number) => T;

interface History {
  firsts: number;
  seconds: number;
  byes: number;
  opponents: number[];
}

/** The rounds in which everyone meets everyone once. */
const cycleOf = (players: number): number => players - 1 + (players % 2);

/** Enough for everyone to meet, or in a Swiss for at most one player to have won every game. */
export const roundsNeeded = (format: Format, players: number): number =>
  format === 'swiss' ? Math.ceil(Math.log2(players)) : cycleOf(players);

export const pairRound = (format: Format, field: Field, random: Random): Pairing[] =>
  format === 'swiss' ? pairSwiss(field, random) : pairRoundRobin(field, random);

function pairSwiss(field: Field, random: Random): Pairing[] {
  const histories = historiesOf(field);
  const ranked = standingsOf(field).filter(({ player }) => !field.players[player]!.withdrawn);
  const bye = ranked.length % 2 === 1 ? ranked[byeRank(ranked, histories, field.rounds.length)] : undefined;
  const rest = ranked.filter((row) => row !== bye);
  const half = rest.length / 2;
  const mates =
    field.rounds.length === 0
      ? rest.map((_, rank) => (rank + half) % rest.length)
      : cheapestMatching(rest, histories, field.rounds.length);
  const games = mates.flatMap((mate, rank): Pairing[] =>
    rank < mate ? [{ players: inTurnOrder(rest[rank]!.player, rest[mate]!.player, histories, random) }] : [],
  );
  return bye ? [...games, byeFor(bye.player)] : games;
}

/** Of those with the fewest byes, the lowest-placed who leaves the rest to be paired with the fewest repeats. */
function byeRank(ranked: Standing[], histories: History[], roundsPlayed: number): number {
  const size = ranked.length;
  const historyAt = (rank: number): History => histories[ranked[rank]!.player]!;
  const byes = ranked.map((_, rank) => historyAt(rank).byes);
  const fewest = Math.min(...byes);
  // While each has met fewer than half of the rest, they can always be paired with no repeat (Dirac's theorem).
  if (roundsPlayed < (size - 1) / 2) return byes.lastIndexOf(fewest);
  // The bye is matched as one more player, ranked last.
  const costOf = (high: number, low: number): number =>
    low === size ? size - 1 - high : size * timesMet(historyAt(high), ranked[low]!.player);
  return match(0, size + 1, costOf, (high, low) => low < size || byes[high] === fewest)[size]!;
}

const timesMet = ({ opponents }: History, player: number): number =>
  opponents.filter((opponent) => opponent === player).length;

/** The rank of each rank's opponent. Each kind of cost outweighs all the later kinds, summed over a whole round. */
function cheapestMatching(ranked: Standing[], histories: History[], roundsPlayed: number): number[] {
  const games = ranked.length / 2;
  const sameStartCost = games * ranked.length;
  const winGapCost = (games + 1) * sameStartCost;
  const repeatCost = (games * (2 * roundsPlayed) ** 2 + 1) * winGapCost;
  const isDueFirst = ({ firsts, seconds }: History): boolean => firsts < seconds;
  const winGap = (a: Standing, b: Standing): number => (2 * (a.wins - b.wins)) ** 2;

  function costOf(high: number, low: number): number {
    const [a, b] = [ranked[high]!, ranked[low]!];
    const [one, other] = [histories[a.player]!, histories[b.player]!];
    return (
      repeatCost * timesMet(one, b.player) +
      winGapCost * winGap(a, b) +
      sameStartCost * Number(isDueFirst(one) && isDueFirst(other)) +
      (low - high)
    );
  }

  // Pairing straight down the standings has the least gap in wins. Unless repeats rule that gap out, the best matching
  // pairs only the same counts of wins as that does. So the field splits into groups, which are far quicker to match.
  const straight = Array.from(
    { length: games },
    (_, game) => [ranked[2 * game]!, ranked[2 * game + 1]!] as const,
  );
  const leastGap = straight.reduce((sum, [a, b]) => sum + winGap(a, b), 0);
  const starts = straight.flatMap(([a], game) => (a.wins === straight[game - 1]?.[1].wins ? [] : 2 * game));
  const nextWins = new Map(straight.map(([a, b]) => [a.wins, b.wins]));
  const mayMeet = (high: number, low: number): boolean =>
    [ranked[high]!.wins, nextWins.get(ranked[high]!.wins)].includes(ranked[low]!.wins);
  const likely = starts.flatMap((from, group) =>
    match(from, starts[group + 1] ?? ranked.length, costOf, mayMeet),
  );
  const cost = likely.reduce((sum, mate, rank) => sum + (rank < mate ? costOf(rank, mate) : 0), 0);
  return cost < (leastGap + 1) * winGapCost ? likely : match(0, ranked.length, costOf);
}

/** The cheapest perfect matching of the ranks from `from` up to `to`, as each one's mate. */
function match(
  from: number,
  to: number,
  costOf: OfPair<number>,
  mayMeet: OfPair<boolean> = () => true,
): number[] {
  const edges: [number, number, number][] = [];
  for (let low = from; low < to; low++)
    for (let high = from; high < low; high++)
      if (mayMeet(high, low)) edges.push([high - from, low - from, costOf(high, low)]);
  const most = Math.max(...edges.map(([, , cost]) => cost));
  const weighted = edges.map(([high, low, cost]): [number, number, number] => [high, low, most + 1 - cost]);
  return blossom(weighted, true).map((mate) => mate + from);
}

/** The last place stays put while the rest rotate. In an odd field it is empty, and gives the bye. */
function pairRoundRobin(field: Field, random: Random): Pairing[] {
  const { players, rounds } = field;
  const histories = historiesOf(field);
  const cycle = cycleOf(players.length);
  const turn = rounds.length % cycle;
  const hasLeft = (player: number): boolean => !!players[player]!.withdrawn;

  const pairings = Array.from({ length: (cycle + 1) / 2 }, (_, step): Pairing => {
    const [a, b] = [(turn + step) % cycle, step === 0 ? cycle : (turn - step + cycle) % cycle];
    if (b === players.length) return byeFor(a);
    const lastTime = rounds[rounds.length - cycle]?.find((earlier) => earlier.players.includes(a));
    const seated = lastTime?.players.toReversed() ?? inTurnOrder(a, b, histories, random);
    const loser = seated.findIndex(hasLeft);
    return loser < 0
      ? { players: seated }
      : { players: seated, result: { type: 'forfeit', losers: [loser] } };
  });
  return pairings
    .filter((pairing) => !pairing.players.every(hasLeft))
    .sort((a, b) => b.players.length - a.players.length);
}

const byeFor = (player: number): Pairing => ({ players: [player], result: { type: 'bye' } });

function inTurnOrder(a: number, b: number, histories: History[], random: Random): number[] {
  const [one, other] = [histories[a]!, histories[b]!];
  const order = one.firsts - other.firsts || other.seconds - one.seconds || random(2) - 0.5;
  return order < 0 ? [a, b] : [b, a];
}

/** Players who were paired have met, but a game that was not played had no first or second. */
function historiesOf({ players, rounds }: Field): History[] {
  const histories = players.map((): History => ({ firsts: 0, seconds: 0, byes: 0, opponents: [] }));
  for (const { players: seated, result } of rounds.flat()) {
    for (const [seat, player] of seated.entries()) {
      const history = histories[player]!;
      if (result?.type === 'bye') history.byes++;
      else history.opponents.push(seated[1 - seat]!);
      if (!result || 'scores' in result) history[seat === 0 ? 'firsts' : 'seconds']++;
    }
  }
  return histories;
}
