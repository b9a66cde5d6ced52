import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Engine } from '../../../src/core/engine/engine.js';
import { compare } from '../../../src/core/engine/review.js';
import { makeGcg } from '../../../src/core/notation/make-gcg.js';
import { parseGcg } from '../../../src/core/notation/parse-gcg.js';
import { DAY, MINUTE } from '../../../src/core/rules/durations.js';
import { endingOf } from '../../../src/core/rules/game.js';
import { computerAt } from '../../../src/core/rules/lobby.js';
import { stateOf } from '../../../src/core/rules/state.js';
import { viewOf } from '../../../src/core/rules/view.js';
import { catalogue } from '../../../src/features/index.js';
import { gameChoices } from '../../../src/features/history/views.js';
import { describeVerdict } from '../../../src/features/review/describe.js';
import { MAX_REVIEWS, MAX_REVIEWS_A_USER, ReviewQueue } from '../../../src/features/review/review-queue.js';
import { chancesOf, judgeTurns, keyTurns } from '../../../src/features/review/review.js';
import { transcriptOfGame, transcriptOfRecord } from '../../../src/features/review/transcript.js';
import { isMistake, verdictOn } from '../../../src/features/review/verdict.js';
import { turnsMessage } from '../../../src/features/review/views.js';
import { PLAIN } from '../../../src/platform/locales/markup.js';
import { after, at, gameWith, words } from '../../support/positions.js';
import { ANN, BOB, CAT, keysIn, passOut, startServices, TRACE_OF_BOB } from '../../support/service.js';

const engine = new Engine(words.lexicon);
const RACKS = ['AEINRST', 'DGLOOUV'];
const recordOf = (...lines) => ['#player1 a', '#player2 b', ...lines].join('\n');

describe('a transcript', () => {
  test('has the view that each player had, from the game and from its record alike', () => {
    let game = gameWith(RACKS);
    const view = [];
    while (!endingOf(game)) {
      const position = viewOf(game, stateOf(game).toMove);
      const { board, rack, unseen, scores, bagCount, rackSizes } = position;
      view.push({ isKnown: true, position: { board, rack, unseen, scores, bagCount, rackSizes } });
      game = after(game, engine.rank(position, 1)[0].action);
    }
    for (const transcript of [transcriptOfGame(game), transcriptOfRecord(parseGcg(makeGcg(game)))])
      expect(transcript).toMatchObject({
        turns: view,
        scores: viewOf(game).scores,
        winners: endingOf(game).winners,
      });
  });

  test.each([
    ['a full rack', 'aeinrst 8G AT +4 4', true],
    ['an exchange', 'AEINRST -AT +0 0', true],
    ['no rack', '8G AT +4 4', false],
    ['part of a rack', 'AT 8G AT +4 4', false],
    ['a rack without the tiles played', 'BEINRST 8G AT +4 4', false],
    ['tiles that the set lacks', 'ATZZQQX 8G AT +4 4', false],
    ['an exchange of unnamed tiles', 'AEINRST -3 +0 0', false],
  ])('knows whether a turn with %s can be judged', (_, event, isKnown) => {
    expect(transcriptOfRecord(parseGcg(recordOf(`>a: ${event}`))).turns).toMatchObject([{ isKnown }]);
  });

  test('takes a withdrawn play off the board, and its draw back to the bag', () => {
    const record = recordOf('>a: AEINRST 8G TN +4 4', '>a: AEINRST -- -4 0', '>b: DGLOOUV 8G GO +6 6');
    const [phony, next] = transcriptOfRecord(parseGcg(record)).turns;
    expect(phony.withdrawn).toBe(true);
    expect(next).toMatchObject({ isKnown: true, position: { board: phony.position.board, bagCount: 86 } });
  });
});

describe('a verdict', () => {
  const [turn, reply] = transcriptOfGame(after(gameWith(RACKS), '8G AT', '9G GO')).turns;
  const made = { action: turn.action, score: 4, kept: 'EINRS', equity: 30, value: 30, win: 0.5 };
  const other = { ...made, action: { type: 'play', placement: at('8H AT') }, value: 42, win: 0.6 };
  const judge = (changes = {}, better = {}, next = undefined) =>
    verdictOn(
      turn,
      {
        method: 'simulation',
        exact: false,
        made,
        preferred: { ...other, ...better },
        errors: { win: 0.01, value: 1 },
        ...changes,
      },
      next,
    );
  const told = (verdict) => describeVerdict(catalogue.english(PLAIN), turn.position, verdict).join(' ');

  test('is the same each time, and names a missed bingo', () => {
    const [turn] = transcriptOfGame(after(gameWith(['AELQTUZ', 'DGLOOUV']), '8G AT')).turns;
    const [first, second] = [1, 2].map(() => compare(engine, turn.position, turn.action, 200));
    expect(first).toEqual(second);
    expect(verdictOn(turn, first)).toMatchObject({ certainty: 'clear', reason: { type: 'bingo' } });
  });

  test('calls no gap within the noise a mistake', () => {
    expect(isMistake(judge())).toBe(true);
    expect(judge({ errors: { win: 0.04, value: 5 } }).type).toBe('close');
    expect(judge({ errors: { win: 0, value: 0 } }, { value: 32, win: 0.51 }).type).toBe('close');
    expect(told(judge({ errors: { win: 0.04, value: 1 } }))).not.toContain('%');
  });

  test('is exact only if the search ended, but a game thrown away comes first either way', () => {
    const endgame = (exact) => judge({ method: 'endgame', exact, made: { ...made, win: 0 } }, { win: 1 });
    expect(told(endgame(true))).toContain('exactly 12 points. That turned a win into a loss.');
    expect(told(endgame(false))).toMatch(/^Perhaps better: .* It cost about 12 points\./);
    expect(isMistake(endgame(false))).toBe(false);
    const turns = [judge(), endgame(false)].map((verdict) => ({ verdict, byComputer: false }));
    expect(keyTurns({ turns })).toEqual(turns.toReversed());
  });

  test.each([
    [
      { score: 14, equity: 40 },
      { type: 'score', points: 10 },
    ],
    [
      { kept: 'ERS', equity: 40 },
      { type: 'leave', better: 'ERS', made: 'EINRS' },
    ],
    [{}, { type: 'later' }],
    [{ value: 29 }, { type: 'odds' }],
  ])('gives the largest part of the gap as the reason: %j', (better, reason) => {
    expect(judge({}, better).reason).toEqual(reason);
  });

  test('blames a reply only if the better move would have prevented it', () => {
    const reason = (play) =>
      judge({}, { action: { type: 'play', placement: at(play) } }, { ...reply, score: 40 }).reason;
    expect(reason('H8 AT')).toEqual({ type: 'reply', word: 'GO', score: 40 });
    expect(reason('8F EAT')).toEqual({ type: 'later' });
  });
});

describe('a deep review', () => {
  async function reviewed() {
    const services = await startServices();
    await passOut(services);
    const { id } = await services.reviews.open(services.as(ANN));
    const deepen = (onProgress = () => {}) => services.reviews.deepen(services.as(ANN), id, onProgress);
    const kept = async () =>
      services.store.namespace('reviews').get((await keysIn(services, 'reviews'))[0] ?? '');
    return { ...services, id, deepen, kept };
  }

  test('reports its progress, and is kept, naming nobody, until its game expires', async () => {
    const { privacy, collections, reviews, time, as, deepen, kept } = await reviewed();
    const steps = [];
    const deep = await deepen((done) => steps.push(done));
    expect(steps.slice(-5)).toEqual([7, 8, 9, 10, 11]);
    for (const chances of chancesOf(deep)) expect(chances[0] + chances[1]).toBeCloseTo(1);
    expect(await reviews.open(as(CAT))).toMatchObject({
      isDeep: true,
      turns: deep.turns.map(({ chance }) => ({ chance })),
    });

    await privacy.forget(as(BOB));
    expect(JSON.stringify([await kept(), await reviews.open(as(ANN))])).not.toMatch(TRACE_OF_BOB);
    time.skip(91 * DAY);
    await collections.expire();
    expect(await kept()).toBeUndefined();
  });

  test('is not kept for a game that was deleted while it ran', async () => {
    const { collections, channel, deepen, kept } = await reviewed();
    await deepen((done) => done === 1 && collections.removeChannel(channel));
    expect(await kept()).toBeUndefined();
  });

  test('says that it failed while Discord still takes an answer', async () => {
    const { engines, deepen } = await reviewed();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    vi.spyOn(engines, 'compare').mockReturnValue(new Promise(() => {}));
    const deep = deepen();
    await vi.advanceTimersByTimeAsync(14 * MINUTE);
    expect(await deep).toBe('failed');
  });

  test('is shared by those who ask for it, and only so many wait', async () => {
    const queue = new ReviewQueue();
    const join = (id, user) =>
      queue.join(
        String(id),
        user,
        () => {},
        () => Promise.resolve(id),
      );
    const own = Array.from({ length: MAX_REVIEWS_A_USER + 1 }, (_, id) => join(id, 'Ann'));
    const others = Array.from({ length: MAX_REVIEWS }, (_, id) => join(100 + id, `user ${id}`));
    expect(join(0, 'Bob')).toBe(own[0]);
    expect(own.at(-1)).toBeUndefined();
    expect((await Promise.all([...own, ...others])).filter((id) => id !== undefined)).toHaveLength(
      MAX_REVIEWS,
    );
    expect(await join(7, 'Ann')).toBe(7);
  });
});

test('a file is reviewed for its sender alone', async () => {
  const { reviews, as } = await startServices();
  const { id } = await reviews.openFile(as(ANN), async () => readFileSync('test/fixtures/record.gcg'));
  expect(await reviews.open(as(ANN), id)).toMatchObject({ id });
  expect(await reviews.open(as(BOB), id)).toEqual({ refused: 'file-gone' });
});

test('a user has one play of their own judged at a time', async () => {
  const { reviews, as } = await startServices();
  const record = Buffer.from(recordOf('>a: AEINRST - +0 0'));
  const [ann, bob] = await Promise.all(
    [ANN, BOB].map((user) => reviews.openFile(as(user), async () => record)),
  );
  const placement = { square: 112, direction: 'across', letters: 'AT' };
  const tryAs = async (user, { id }) => (await reviews.tryPlay(as(user), id, 1, placement)).refused;
  const refusals = await Promise.all([tryAs(ANN, ann), tryAs(ANN, ann), tryAs(BOB, bob)]);
  expect([...refusals, await tryAs(ANN, ann)]).toEqual([undefined, 'flooding', undefined, undefined]);
});

test('a review and the choice of games name a computer in the reader’s language', async () => {
  const game = after({ ...gameWith(RACKS), players: [computerAt('expert'), ANN] }, { type: 'pass' });
  const transcript = transcriptOfGame(game);
  const review = { ...transcript, id: '1', wordList: 'List', turns: judgeTurns(transcript, [], words.has) };
  const text = await catalogue.load('fr', PLAIN);
  const { content, embeds } = await turnsMessage(text, review, 0, false);
  for (const shown of [content, embeds[0].description, gameChoices(text, [viewOf(game)], '')[0].name])
    expect(shown).toContain('Ordinateur');
});
