import { parseStart } from '../../core/notation/move.js';
import { positionIdOf } from '../../core/rules/view.js';
import { answer, type Components } from '../../platform/discord/command.js';
import { picked } from '../../platform/discord/components.js';
import { launchReply, withActivityAllowed } from '../../platform/discord/web-link.js';
import {
  arrangeRack,
  askToResign,
  type Context,
  offerGameLink,
  playReply,
  showHint,
  showRack,
  takeTurn,
} from './replies.js';
import { moveForm, typedIn } from './views/move-form.js';
import { passQuestion, tilePicker } from './views/panel.js';
import { proposalReply } from './views/proposal.js';

export const components: Components<Context> = {
  rack: showRack,
  shuffle: (context) => arrangeRack(context),
  hint: showHint,

  form: ({ turns, caller, text }, typed) =>
    answer(turns.rack(caller), (view) =>
      moveForm(text, view, ['typed', positionIdOf(view)], typed.join(':')),
    ),

  typed(context, [positionId = ''], interaction) {
    const { turns, caller, inPlace } = context;
    const move = typedIn(interaction);
    return playReply(context, turns.play(caller, move, { positionId, awaitReply: inPlace }), move);
  },

  place: (context, [word = ''], interaction) =>
    answer(context.turns.preview(context.caller, { word }), (proposed) =>
      proposalReply(context, proposed, picked(interaction)[0]),
    ),

  play(context, [positionId = '', at = '', letters = '']) {
    const { turns, caller, inPlace } = context;
    const start = parseStart(at);
    if (!start) return { refused: 'stale' };
    return playReply(
      context,
      turns.confirm(caller, { ...start, letters }, { positionId, awaitReply: inPlace }),
    );
  },

  pick: (context) =>
    answer(context.turns.prepare(context.caller, 'exchange'), (view) => tilePicker(context, view)),

  exchange(context, [positionId = ''], interaction) {
    const tiles = picked(interaction).map((value) => value.charAt(0));
    return takeTurn(context, { type: 'exchange', tiles: tiles.join('') }, positionId);
  },

  'ask-pass': (context) =>
    answer(context.turns.prepare(context.caller, 'pass'), (view) => passQuestion(context, view)),
  pass: (context, [positionId = '']) => takeTurn(context, { type: 'pass' }, positionId),
  challenge: (context, [positionId = '']) => takeTurn(context, { type: 'challenge' }, positionId),

  'ask-resign': askToResign,
  resign: ({ turns, caller, text }, [gameId = '']) =>
    answer(turns.resign(caller, gameId), () => ({ content: text.turn.resigned })),

  /** With `threadId`, it is under the reply that says where a new game's thread is. */
  web(context, [threadId], interaction) {
    if (!threadId) return offerGameLink(withActivityAllowed(context, interaction));
    const { caller, web } = context;
    const channel = { ...caller.channel, channelId: threadId };
    return offerGameLink({
      ...context,
      caller: { ...caller, channel },
      web: web && { ...web, hasActivity: false },
    });
  },

  launch(context, _, interaction) {
    const here = withActivityAllowed(context, interaction);
    return here.web?.hasActivity ? launchReply(here.text) : offerGameLink(here);
  },
};
