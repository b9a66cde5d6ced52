import { useEffect, useRef, useState } from 'preact/hooks';
import { usesChallengeRules } from '../../core/rules/game.js';
import type { View } from '../../core/rules/view.js';
import type { Gloss } from '../../features/play/glosses.js';
import type { Session } from '../session/use-session.js';

/** Definitions, by word in capitals. */
export type Glosses = ReadonlyMap<string, Gloss>;

/** Fetches the definitions of the words played. Under challenge rules there are none until the game is over. */
export function useGlosses({ send, isOnline }: Session, game: View): Glosses {
  const [glosses, setGlosses] = useState<Glosses>(new Map());
  const definedUpTo = useRef(0);
  const playedUpTo = game.events.findLastIndex(({ type }) => type === 'play') + 1;
  const mayAsk = isOnline && (!usesChallengeRules(game) || game.ending !== undefined);

  useEffect(() => {
    if (!mayAsk || playedUpTo <= definedUpTo.current) return;
    void send({ type: 'define', from: definedUpTo.current }).then(({ result }) => {
      if (!result) return;
      definedUpTo.current = playedUpTo;
      setGlosses((known) => new Map([...known, ...result.map((gloss) => [gloss.word, gloss] as const)]));
    });
  }, [mayAsk, playedUpTo]);

  return glosses;
}
