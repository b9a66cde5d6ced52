import { laidLetters } from '../../core/rules/placement.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { tilesOf, without } from '../../core/rules/tiles.js';
import { channelAt, channelKey } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { Answers } from '../shared-rack/answers.js';
import type { Dealer } from './dealer.js';
import type { DuplicateRepository } from './duplicate-repository.js';
import {
  boardOf,
  currentRound,
  type Duplicate,
  endingOf,
  extendForOutage,
  minimumFor,
  opened,
  roundOf,
  withAnswers,
} from './duplicate.js';

interface Dependencies extends Platform {
  duplicates: DuplicateRepository;
  answers: Answers;
  dealer: Dealer;
}

/** Scores each round when its time is up, and deals the next. */
export function closeRounds({
  jobs,
  outages,
  time,
  wordLists,
  duplicates,
  answers,
  dealer,
}: Dependencies): void {
  async function closeIfDue(stored: Duplicate): Promise<Duplicate> {
    const game = extendForOutage(stored, outages.outage(), time.now());
    const round = currentRound(game);
    if (!round || time.now() < round.deadline) return game;
    const words = await wordLists.of(game.settings);
    // Nobody can answer without the list, so the round waits for it, and then has its whole time again.
    if (isRefusal(words) || round.isWaiting)
      return {
        ...game,
        stage: { ...opened(round, game.settings.seconds, time.now()), isWaiting: isRefusal(words) },
      };
    const after = withAnswers(game, round, await answers.all(roundOf(game)));
    const kept = without(round.rack, tilesOf(laidLetters(after.results.at(-1)!.played.placement)));
    const next =
      endingOf(after) ??
      (await dealer.deal(words.lexicon, boardOf(after), kept, minimumFor(after))) ??
      'tiles';
    const now = time.now();
    return {
      ...after,
      stage: typeof next === 'string' ? { ending: next, at: now } : opened(next, game.settings.seconds, now),
    };
  }

  const job = jobs.define({
    name: 'close a duplicate round',
    // A deadline that passes in an outage is moved when the outage ends.
    step: async (key) =>
      outages.isDown
        ? undefined
        : currentRound(await duplicates.change(channelAt(key), (game) => game && closeIfDue(game)))?.deadline,
    async resume() {
      for (const { channel } of duplicates.all()) {
        await duplicates.change(
          channel,
          (game) => game && extendForOutage(game, outages.outage(), time.now()),
        );
        job.wake(channelKey(channel));
      }
    },
  });
  duplicates.on('changed', (game) => {
    const round = currentRound(game);
    if (round) job.wake(channelKey(game.channel), round.deadline);
    else job.cancel(channelKey(game.channel));
  });
}
