/** Limits a search: by the clock in a game, and by a count of rollouts where a run must be repeatable. */
export class Budget {
  private readonly deadline: number;

  constructor(
    milliseconds: number,
    private rollouts = Infinity,
    private readonly whole?: Budget,
  ) {
    this.deadline = performance.now() + milliseconds;
  }

  get isSpent(): boolean {
    return this.rollouts <= 0 || performance.now() >= this.deadline;
  }

  spend(rollouts: number): void {
    this.rollouts -= rollouts;
    this.whole?.spend(rollouts);
  }

  /** One of so many equal parts of what is left. What it does not spend stays here. */
  part(parts: number): Budget {
    return new Budget((this.deadline - performance.now()) / parts, this.rollouts / parts, this);
  }
}
