/** Limits a search: by the clock in a game, and by a count of positions where a run must be repeatable. */
export class Budget {
  private readonly deadline: number;

  constructor(
    milliseconds: number,
    private positions = Infinity,
  ) {
    this.deadline = performance.now() + milliseconds;
  }

  get isSpent(): boolean {
    return this.positions <= 0 || performance.now() >= this.deadline;
  }

  countPosition(): void {
    this.positions--;
  }
}
