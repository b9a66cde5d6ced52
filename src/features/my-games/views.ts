import { nameOf } from '../../core/rules/game.js';
import { escape, lines, smallPrint } from '../../platform/discord/markdown.js';
import { ACCENT, type Message, paginate } from '../../platform/discord/message.js';
import { describeDeadline, withLocalNames } from '../play/describe.js';
import type { Messages } from './messages/index.js';
import type { MyGame } from './my-games-service.js';

const GAP = '\n\n';

export type Occasion = 'turn' | 'timer' | 'daily';

export function myGamesMessage(text: Messages, games: MyGame[]): Message {
  return games.length > 0
    ? listed(text, text.games.title(games.length), games)
    : { content: text.games.none };
}

export function reminderMessage(text: Messages, occasion: Occasion, games: MyGame[]): Message {
  const { reminders } = text;
  const title = occasion === 'daily' ? reminders.daily(games.length) : reminders[occasion];
  return { ...listed(text, title, games), footer: smallPrint(reminders.howToStop) };
}

/** As many games as one embed holds. */
function listed(text: Messages, title: string, games: MyGame[]): Message {
  const [description = ''] = paginate(
    games.map((game) => describe(text, game)),
    GAP,
  );
  const overflow = games.length - description.split(GAP).length;
  return {
    content: lines(title, overflow > 0 && text.games.more(overflow)),
    embeds: [{ description, color: ACCENT }],
  };
}

function describe(text: Messages, mine: MyGame): string {
  const [{ games }, { status, link }] = [text, mine];
  if (mine.lobby) {
    const names = withLocalNames(text, mine.lobby).players.map(({ name }) => name);
    return lines(
      status === 'invited' ? games.invited(link) : games.lobby(link),
      names.map(escape).join(' · '),
    );
  }
  const game = withLocalNames(text, mine.game);
  return lines(
    status === 'their-turn'
      ? games.theirTurn(nameOf(game, game.toMove), link)
      : games[status === 'away' || status === 'asked' ? status : 'yourTurn'](link),
    game.active.map((seat) => games.score(nameOf(game, seat), game.scores[seat] ?? 0)).join(' · '),
    describeDeadline(text, game) ?? games.noTimer(mine.lastActiveAt),
  );
}
