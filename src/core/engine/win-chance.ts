/** A logistic model of the chance of winning. */
export interface WinModel {
  /** What it is worth to be the one to move, in points. */
  tempo: number;
  /** The square of the lead that multiplies the odds by e is this, plus `perTile` for each tile unseen. */
  base: number;
  perTile: number;
}

/** As `npm run train -- --wins --games 2000` fits it to games between two experts. */
export const WIN_MODEL: WinModel = { tempo: 21, base: 52, perTile: 45 };

/** The chance that the player to move wins a game for two, from their lead and the tiles that they cannot see. */
export const winChance = (lead: number, unseen: number): number => winChanceOf(0, [lead, 0], unseen);

/** The chance for one of any number of players, whose scores are in order of play from the one to move. */
export function winChanceOf(
  player: number,
  scores: readonly number[],
  unseen: number,
  { tempo, base, perTile } = WIN_MODEL,
): number {
  const waitCost = tempo / Math.max(1, scores.length - 1);
  return shareOf(
    player,
    scores.map((score, wait) => score - wait * waitCost),
    Math.sqrt(base + perTile * unseen),
  );
}

/** A player's share of the odds, which grow by e for every `scale` points. */
export function shareOf(player: number, scores: readonly number[], scale: number): number {
  return 1 / scores.reduce((sum, score) => sum + Math.exp((score - scores[player]!) / scale), 0);
}
