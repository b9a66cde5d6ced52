import type { JSX } from 'preact';
import { laidSquares } from '../../core/rules/placement.js';
import { describeResult } from '../../features/duplicate/describe.js';
import type { DuplicateView } from '../../features/duplicate/duplicate-view.js';
import { describePlay } from '../../features/play/describe.js';
import { sentences } from '../../platform/locales/markup.js';
import type { Session } from '../session/use-session.js';
import { useText } from '../text.js';
import { Countdown } from '../ui/countdown.js';
import { RoundScreen } from './round-screen.js';

export function DuplicateScreen({ session, view }: { session: Session; view: DuplicateView }): JSX.Element {
  const text = useText();
  const { duplicate, round } = text;
  const { last, ending, deadline, answer, tileSet } = view;
  const sealed =
    answer && sentences(duplicate.sealed(describePlay(text, tileSet, answer)), duplicate.mayChange);
  return (
    <RoundScreen
      session={session}
      position={view}
      positionId={view.positionId}
      answer={(placement, confirmed) => ({
        type: 'answer-round',
        positionId: view.positionId,
        placement,
        confirmed,
      })}
      latest={last && laidSquares(last.played.placement)}
      title={ending ? duplicate.over : duplicate.round(view.round, view.rounds)}
      aside={deadline !== undefined && <Countdown endsAt={deadline - session.clockOffset} />}
      prompt={ending ? duplicate.ending[ending] : (sealed ?? round.howToPlace)}
    >
      {last && <p>{sentences(...describeResult(text, tileSet, last))}</p>}
      {view.standings.length > 0 && (
        <ol aria-label={round.standings}>
          {view.standings.map(({ place, name, score }) => (
            <li>
              {place}. <bdi>{name}</bdi> <strong>{score}</strong>
            </li>
          ))}
        </ol>
      )}
      {view.wordList && <p>{round.wordList(view.wordList)}</p>}
    </RoundScreen>
  );
}
