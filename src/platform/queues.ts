import AsyncLock from 'async-lock';

/** Runs the tasks that share a key one after another, however many wait. */
export class Queues extends AsyncLock {
  constructor() {
    super({ maxPending: Infinity });
  }
}
