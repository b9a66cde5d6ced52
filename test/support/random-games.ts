import { Engine } from '../../src/core/engine/engine.js';
import { abandon, act, startGame } from '../../src/core/rules/act.js';
import { deadlineOf } from '../../src/core/rules/deadlines.js';
import { MINUTE } from '../../src/core/rules/durations.js';
import { endingOf } from '../../src/core/rules/game.js';
import { isRefusal } from '../../src/core/rules/refusal.js';
import { stateOf } from '../../src/core/rules/state.js';
import { applyTime } from '../../src/core/rules/timeouts.js';
import { viewOf } from '../../src/core/rules/view.js';
import { ENGLISH_TILES } from '../../src/core/tilesets/english.js';
import { ruleContext, words } from './positions.js';
import { seeded } from './seeded.js';

const engine = new Engine(words.lexicon);

/** A whole game in which anything may happen. `idleness` is the percentage of turns that are not plays. */
export function randomGame(seed, names, settings = {}, idleness = 20) {
  const random = seeded(seed);
  let now = 0;
  const moment = () => ruleContext({ now, random });
  const players = names.map((name, seat) => ({ id: `${seat}`, name }));
  let game = startGame(
    { language: 'en', wordList: 'test', board: 'text', ...settings },
    ENGLISH_TILES,
    players,
    moment(),
  );

  function step() {
    const seat = stateOf(game).toMove;
    const view = viewOf(game, seat);
    const take = (action, actor = seat) => act(game, actor, action, moment());
    if (random(250) === 0) return abandon(game, moment());
    if (random(120) === 0) return take({ type: 'resign' }, random(names.length));
    if (random(4) === 0) return take({ type: 'challenge' });
    if (random(40) === 0) return applyTime(game, { from: now, to: (now += MINUTE) }, moment());
    if (random(100) < idleness) {
      if (random(2) === 0) return take({ type: 'exchange', tiles: view.rack.slice(random(7)) });
      if (settings.timer?.kind !== 'turn') return take({ type: 'pass' });
      now = deadlineOf(view)?.at ?? now;
      return deadlineOf(view) ? applyTime(game, undefined, moment()) : take({ type: 'pass' });
    }
    const [{ action }] = engine.rank(view, 1);
    if (view.challengeable?.play.out) return take({ type: 'pass' });
    return take(action.type === 'play' && random(5) === 0 ? jumbled(action) : action);
  }

  while (!endingOf(game)) {
    now += random(MINUTE / 2);
    game = applyTime(game, undefined, moment());
    const next = endingOf(game) ? game : step();
    if (!isRefusal(next)) game = next;
  }
  return game;
}

/** The same tiles on the same squares, backwards: nearly always a phony. */
function jumbled({ placement }) {
  const laid = placement.letters.match(/[^.]/g);
  return {
    type: 'play',
    placement: { ...placement, letters: placement.letters.replace(/[^.]/g, () => laid.pop()) },
  };
}
