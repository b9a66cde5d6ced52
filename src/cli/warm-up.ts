import { setImmediate } from 'node:timers/promises';
import type { EnginePool } from '../core/engine/pool.js';
import { define } from '../core/lexicon/definitions/define.js';
import type { Lexicon } from '../core/lexicon/graph.js';
import { EMPTY_BOARD } from '../core/rules/board.js';
import { BLANK } from '../core/rules/tiles.js';
import { catalogue } from '../features/index.js';
import { playCatalogue } from '../features/play/messages/index.js';
import { MARKDOWN } from '../platform/discord/markdown.js';
import { boardImage } from '../platform/images/board-image.js';
import { PLAIN } from '../platform/locales/markup.js';

/** Pays what the first moves and hints would otherwise pay, in steps between which the bot serves. */
export async function warmUp(engines: EnginePool, english: Lexicon): Promise<void> {
  const steps = [
    () => boardImage(english.tileSet, EMPTY_BOARD, [], BLANK),
    () => catalogue.load('en', MARKDOWN),
    () => catalogue.load('en', PLAIN),
    () => playCatalogue.load('en', MARKDOWN),
    () => define('WORDS'),
    () => engines.keepReady(english),
  ];
  for (const step of steps) await setImmediate().then<unknown>(step);
}
