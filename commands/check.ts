import type { Command } from '../src/discord/command.js';
import { describeDefinition } from '../src/discord/views/glosses.js';
import { anywhereCommand } from '../src/discord/slash.js';
import { bold, escape, lines } from '../src/discord/views/text.js';
import { fold, MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { isUnderTournamentRules } from '../src/games/playing.js';
import { define } from '../src/languages/en/definitions.js';

export const check = {
  data: anywhereCommand('check', 'Look a word up, privately').addStringOption((option) =>
    option.setName('word').setDescription('The word').setRequired(true).setMaxLength(MAX_TYPED_LENGTH),
  ),

  async execute({ words, tables, channel }, { options }) {
    if (isUnderTournamentRules(await tables.find(channel))) return { refused: 'no-peeking' };
    const typed = options.getString('word', true);
    const word = fold(typed).trim().replace(/[[\]]/g, '').toUpperCase();
    if (!/^[A-Z]+$/.test(word)) return { refused: 'not-one-word', text: typed };
    if (!words.has(word))
      return { content: `❌ ${bold(word)} is not a valid word in ${escape(words.name)}.` };

    const definition = await define(word);
    return {
      content: lines(
        `✅ ${bold(word)} is a valid word in ${escape(words.name)}.`,
        definition ? describeDefinition(word, definition) : 'I have no definition for it.',
      ),
    };
  },
} satisfies Command;
