import { isRefusal } from '../../src/core/rules/refusal.js';
import { viewOf } from '../../src/core/rules/view.js';
import { standingsOf } from '../../src/features/tournament/standings.js';
import { boardsOf, gameIdOf, threadOf } from '../../src/features/tournament/tournament.js';
import { ANN, BOB, CAT, startServices } from './service.js';

export const [DAN, EVE, ORGANISER] = [
  { id: '4', name: 'Dan' },
  { id: '5', name: 'Eve' },
  { id: '9', name: 'Org' },
];

/** The services, with a tournament that is open and has these entrants. Threads open, and posts are kept. */
export async function startTournament(entrants = [ANN, BOB, CAT, DAN], options = {}, setup = {}) {
  const services = await startServices(setup);
  const { publisher, tournaments, matches, turns, as, settled, time } = services;
  const [posts, threads] = [[], []];
  publisher.post = async (_, { channelId }, { content }) => ({
    messageId: `${posts.push({ channelId, content })}`,
  });
  publisher.openThread = async (_, { guildId }, name) => ({
    guildId,
    channelId: `${100 + threads.push(name)}`,
  });

  const organiser = () => as(ORGANISER, { managesEvents: true });
  const settle = async (pending) => (await Promise.all([pending, pending.then(settled)]))[0];
  const organise = (method, ...args) => settle(tournaments[method](organiser(), ...args));
  const stored = () => services.store.namespace('tournaments').get('10/20');
  const created = await organise('create', { name: 'Club night', threadType: 11, board: 'text', ...options });
  for (const entrant of isRefusal(created) ? [] : entrants) await organise('add', entrant);

  /** The games that have no result, with their players in turn order. */
  async function open() {
    const event = await stored();
    return boardsOf(event)
      .filter(({ result }) => !result)
      .map((board) => ({
        round: board.round,
        channel: threadOf(event, board),
        id: gameIdOf(event, board),
        players: board.players.map((player) => ({
          id: event.players[player].id,
          name: event.players[player].name,
        })),
      }));
  }
  const act = ({ players, channel }, seat, type) =>
    settle(turns.act(as(players[seat], { channel }), { type }));
  return {
    ...services,
    ...{ posts, threads, created, organiser, organise, settle, stored, open, act },
    wait: (duration) => time.pass(duration, settled),
    viewOf: async ({ channel, id }) => viewOf(await matches.find(channel, id)),
    told: (channelId = '20') =>
      posts
        .filter((post) => post.channelId === channelId)
        .map(({ content }) => content)
        .join('\n'),
    async passOut(game, turns = 6) {
      for (let turn = 0; turn < turns; turn++) await act(game, turn % 2, 'pass');
    },
    /** Gives each open game to its first player, by 400 to 300. */
    async finishRound() {
      for (const { players, round } of await open())
        await organise('enterResult', { player: players[0], score: 400, opponentScore: 300, round });
    },
    /** Wins, losses and spread, by name. */
    async records() {
      const event = await stored();
      return Object.fromEntries(
        standingsOf(event).map(({ player, wins, losses, spread }) => [
          event.players[player].name,
          [wins, losses, spread],
        ]),
      );
    },
  };
}
