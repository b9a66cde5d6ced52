import type { JSX } from 'preact';
import type { View } from '../../core/rules/view.js';
import { describeEvent } from '../../features/play/describe.js';
import { useText } from '../text.js';
import { Definition } from './move-list.js';
import type { Glosses } from './use-glosses.js';

const EVENTS_KEPT = 4;

/** The latest events, in words. A screen reader is told each as it comes; the eye gets as many as there is room for. */
export function News({ game, glosses }: { game: View; glosses: Glosses }): JSX.Element {
  const text = useText();
  // The status line tells how it ended.
  const told = [...game.events.entries()].filter(([, { type }]) => type !== 'pause' && type !== 'end');
  return (
    <div class="news" role="log" aria-label={text.page.moves.latest}>
      {told.slice(-EVENTS_KEPT).map(([index, event]) => (
        <div key={index}>
          <p>{describeEvent(text, game, event)}</p>
          {event.type === 'start' && <p class="muted">{text.lobby.wordList(game.settings.wordList)}</p>}
          {event.type === 'play' && (
            <div aria-hidden>
              <Definition gloss={glosses.get(event.words[0]?.toUpperCase() ?? '')} />
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
