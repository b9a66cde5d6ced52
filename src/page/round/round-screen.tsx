import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Square } from '../../core/rules/board.js';
import type { BoardAndRack } from '../../core/rules/legality.js';
import type { Placement } from '../../core/rules/placement.js';
import { DraftEditor } from '../board/draft-editor.js';
import { evaluate, isPlay, layPlacement, recall, shuffle } from '../board/draft.js';
import { TypedMoveDialog } from '../board/typed-move-dialog.js';
import { useDraft } from '../board/use-draft.js';
import { Tool } from '../game/actions.js';
import { DraftStatus } from '../game/status.js';
import type { Call } from '../session/calls.js';
import type { Session } from '../session/use-session.js';
import { explain, type PageRefusal, useText } from '../text.js';
import { Dialog } from '../ui/dialog.js';
import './round-screen.css';

interface RoundScreenProps {
  session: Session;
  /** Its rack is empty once there is nothing more to answer. */
  position: BoardAndRack;
  positionId: string;
  /** The call that gives a placement as the answer. */
  answer: (placement: Placement, confirmed: boolean) => Call;
  latest?: Square[];
  title: string;
  /** Beside the title. */
  aside?: ComponentChildren;
  /** Under the board, while no tile is laid. */
  prompt: string;
  /** Above the board: what has happened so far. */
  children: ComponentChildren;
}

/** One board and rack to answer, for the daily puzzle or a duplicate round. */
export function RoundScreen(props: RoundScreenProps): JSX.Element {
  const { session, position, positionId, answer, latest = [], title, aside, prompt, children } = props;
  const text = useText();
  const { buttons, page } = text;
  const { board, rack, tileSet } = position;
  const [draft, edit] = useDraft({ board, rack, tileSet }, `draft:${session.key}`, positionId);
  const [refusal, setRefusal] = useState<PageRefusal>();
  const [isTyping, setIsTyping] = useState(false);
  const isBusy = useRef(false);
  useLayoutEffect(() => setRefusal(undefined), [draft.tiles]);
  const evaluation = evaluate(draft);
  const isAsking = refusal?.refused === 'scores-less';
  const dismiss = (): void => setRefusal(undefined);

  function play(confirmed = false): void {
    if (isBusy.current || rack === '') return;
    if (!isPlay(evaluation)) return setRefusal(evaluation ?? { refused: 'nothing-new' });
    isBusy.current = true;
    void session.send(answer(evaluation.placement, confirmed)).then(({ refusal }) => {
      isBusy.current = false;
      setRefusal(refusal);
      if (!refusal) edit(recall);
    });
  }

  return (
    <main class="game round">
      <div class="top">
        <h1>{title}</h1>
        {aside}
      </div>
      <div class="round-news" role="log" aria-label={page.moves.latest} tabIndex={0}>
        {children}
      </div>
      <DraftEditor
        draft={draft}
        edit={edit}
        latest={latest}
        onSubmit={() => play()}
        onTypeMove={() => setIsTyping(true)}
      >
        <DraftStatus draft={draft} refusal={isAsking ? undefined : refusal} isOnline={session.isOnline}>
          <p>{prompt}</p>
        </DraftStatus>
      </DraftEditor>
      {rack !== '' && (
        <div class="actions toolbar">
          <Tool icon="recall" label={page.recall} onClick={() => edit(recall)} />
          <Tool
            icon="shuffle"
            label={buttons.shuffle}
            onClick={() => edit((last) => shuffle(last, Math.random))}
          />
          <button class={isPlay(evaluation) ? 'button primary' : 'button muted'} onClick={() => play()}>
            {isPlay(evaluation) ? page.playFor(evaluation.score) : buttons.play}
          </button>
        </div>
      )}
      {isAsking && (
        <Dialog title={text.duplicate.replace} onClose={dismiss}>
          <p>{explain(text, refusal)}</p>
          <div class="button-row">
            <button class="button" onClick={dismiss}>
              {buttons.cancel}
            </button>
            <button class="button danger" onClick={() => play(true)}>
              {buttons.confirm}
            </button>
          </div>
        </Dialog>
      )}
      {isTyping && (
        <TypedMoveDialog
          position={draft}
          onClose={() => setIsTyping(false)}
          onRead={(placement) => {
            edit((last) => layPlacement(last, placement));
            setIsTyping(false);
          }}
        />
      )}
    </main>
  );
}
