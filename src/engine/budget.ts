/** Limits a search: by the clock in a game, and by a count of rollouts where a run must be repeatable. */
export class Budget {
  private readonly deadline: number;

  constructor(
    milliseconds: number,
    private rollouts = Infinity,
  ) {
    this.deadline = performance.now() + milliseconds;
  }

  get isSpent(): boolean {
    return this.rollouts <= 0 || performance.now() >= this.deadline;
  }

  spend(rollouts: number): void {
    this.rollouts -= rollouts;
  }
}
