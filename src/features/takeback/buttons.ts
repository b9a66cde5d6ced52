import type { SeatView } from '../../core/rules/view.js';
import {
  answer,
  type Components,
  type Context as PlatformContext,
  type Reply,
} from '../../platform/discord/command.js';
import { movedReply } from '../play/views/panel.js';
import type { Messages } from './messages/index.js';
import type { TakebackService } from './takeback-service.js';

export type TakebackServices = { takebacks: TakebackService };
export type Context = PlatformContext<Messages> & TakebackServices;

export const components: Components<Context> = {
  takeback: (context, [positionId = '']) =>
    answer(context.takebacks.takeBack(context.caller, positionId), (view) => askedReply(context, view)),

  allow: (context, [positionId = '', ...words]) =>
    answer(context.takebacks.askToAllow(context.caller, positionId, words), (view) =>
      askedReply(context, view),
    ),

  agree: ({ takebacks, caller, text }, [gameId = '', index]) =>
    answer(takebacks.answer(caller, gameId, Number(index), 'agree'), () => ({
      content: text.takeback.agreed,
    })),

  refuse: ({ takebacks, caller, text }, [gameId = '', index]) =>
    answer(takebacks.answer(caller, gameId, Number(index), 'refuse'), () => ({
      content: text.takeback.refused,
    })),
};

/** Says that the others have been asked, or else what was granted at once. */
export function askedReply(context: Context, view: SeatView): Reply | Promise<Reply> {
  return view.request
    ? { content: context.text.takeback.asked }
    : movedReply(context, { view, from: view.events.length - 1 });
}
