import { buttonsOf } from '../../src/sandbox/user.js';

/** A group DM of Ann, Bob and Cat, of whom only Ann has installed the app. */
export function groupDmOf(bot) {
  const [ann, bob, cat] = bot.people;
  bob.hasApp = cat.hasApp = false;
  const dm = bot.sandbox.addPrivateChannel([ann, bob, cat], 'Friends');
  const channelCalls = [];
  bot.sandbox.on('request', ({ path }) => path.startsWith(`/channels/${dm.id}`) && channelCalls.push(path));

  /** What an action brought: a public message, a private one, or both. */
  async function outcomeOf(pending) {
    const answer = await pending;
    await bot.settled();
    const all = [answer.message, ...answer.followUps].filter((message) => message && !message.deleted);
    return {
      shown: all.find(({ ephemeral }) => !ephemeral),
      reply: all.find(({ ephemeral }) => ephemeral),
      form: answer.modal,
    };
  }

  const chat = {
    ...{ dm, ann, bob, cat, channelCalls, outcomeOf },
    board: () => structuredClone(dm.messages.findLast((message) => buttonsOf(message).length > 0)),
    send: (user, name, options) => outcomeOf(user.command(dm, name, options)),
    press: (user, message, label) => outcomeOf(user.press(message, label)),

    async type(user, word) {
      const { form } = await chat.press(user, chat.board(), 'Play');
      return outcomeOf(user.submit(form, { word }));
    },

    /** Starts a game of Ann and Bob, with Bob to move and holding the first of these racks. */
    async start(racks = ['ACIKQRT', 'BEGHOSX'], options = {}) {
      await chat.send(ann, 'newgame', { players: 2, board: 'text', ...options });
      await chat.press(bob, chat.board(), 'Join');
      const isBob = ({ id }) => Number(id === bob.id);
      await bot.rig(
        (game) => ({ ...game, racks, players: game.players.toSorted((a, b) => isBob(b) - isBob(a)) }),
        dm,
      );
    },
  };
  return chat;
}
