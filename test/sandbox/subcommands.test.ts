import { expect, test } from 'vitest';
import { suggest } from '../../src/sandbox/demo/suggestions.js';
import { Room } from '../../src/sandbox/room.js';
import { parseCommand } from '../../src/sandbox/typing.js';
import { startTestBot } from '../support/test-bot.js';

test('a subcommand is typed and suggested after its command, in any language', async () => {
  const room = new Room((await startTestBot()).sandbox);
  const lines = async (line) =>
    (await suggest(room, room.members[0], room.home, line)).map((each) => each.line);
  expect(parseCommand('/tournoi créer Club rondes:3', room)).toMatchObject({
    command: { name: 'tournament create' },
    values: { name: 'Club', rounds: 3 },
  });
  expect(() => parseCommand('/tournament', room)).toThrow('Follow /tournament with one of: create, start');
  expect(await lines('/tournament st')).toEqual(['/tournament start ', '/tournament standings ']);
  expect(await lines('/tournament add Player5')).toEqual(['/tournament add @Player5 ']);
});
