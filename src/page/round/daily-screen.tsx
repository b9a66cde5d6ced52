import type { JSX } from 'preact';
import type { DailyView } from '../../features/daily/daily-service.js';
import { describeTries, describeTriesLeft, describeYesterday } from '../../features/daily/describe.js';
import { sentences } from '../../platform/locales/markup.js';
import type { Session } from '../session/use-session.js';
import { useText } from '../text.js';
import { RoundScreen } from './round-screen.js';

export function DailyScreen({ session, view }: { session: Session; view: DailyView }): JSX.Element {
  const text = useText();
  const { daily } = text;
  const isDone = view.triesLeft === 0;
  const clock = new Date(view.endsAt).toLocaleTimeString(session.locale, { timeStyle: 'short' });
  return (
    <RoundScreen
      session={session}
      position={isDone ? { ...view, rack: '' } : view}
      positionId={String(view.day)}
      answer={(placement) => ({ type: 'answer-daily', day: view.day, placement })}
      title={daily.title(view.date)}
      prompt={sentences(
        describeTriesLeft(text, view),
        isDone && daily.streak(view.streak),
        isDone && daily.howToShare,
      )}
    >
      {view.tries.length === 0 && <p>{sentences(daily.task, text.round.howToPlace)}</p>}
      {describeTries(text, view)
        .map((told) => <p key={told}>{told}</p>)
        .reverse()}
      <p>
        {sentences(daily.endsAt(clock), describeYesterday(text, view), text.round.wordList(view.wordList))}
      </p>
    </RoundScreen>
  );
}
