// Fitted to the results of games between two experts, by `npm run train -- --wins`.
/** What it is worth to be the one to move, in points. */
const TEMPO = 14;
/** The square of the lead that multiplies the odds by e: this, and more for each tile unseen. */
const VARIANCE = { base: 200, perTile: 35 };

/** The chance that the player to move wins a game for two, from their lead and the tiles that they cannot see. */
export const winChance = (lead: number, unseen: number): number => winChanceOf(0, [lead, 0], unseen);

/** The chance for one of any number of players, whose scores are in order of play from the one to move. */
export function winChanceOf(player: number, scores: readonly number[], unseen: number): number {
  const tempo = TEMPO / Math.max(1, scores.length - 1);
  const scale = Math.sqrt(VARIANCE.base + VARIANCE.perTile * unseen);
  return shareOf(
    player,
    scores.map((score, turn) => score - turn * tempo),
    scale,
  );
}

/** A player's share of the odds, which grow by e for every `scale` points. */
export function shareOf(player: number, scores: readonly number[], scale: number): number {
  return 1 / scores.reduce((sum, score) => sum + Math.exp((score - scores[player]!) / scale), 0);
}
