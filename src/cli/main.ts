#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { InputError } from '../core/input-error.js';
import { LOWER_CASES, type LowerCase } from '../core/notation/calculator.js';
import { LEVELS } from '../core/rules/choices.js';
import { type Language, LANGUAGES } from '../core/rules/game.js';
import type { SolveOptions } from './solve.js';

const { version } = createRequire(import.meta.url)('#package') as { version: string };

const languageOption = (): Option =>
  new Option('--language <code>', 'the language of the tiles').choices(LANGUAGES).default('en');

// Each subcommand is imported when it runs: discord.js alone takes a second to load.
const program = new Command('tripleword').description('Scrabble for Discord').version(version, '--version');

program
  .command('start')
  .description('run the bot')
  .action(async () => (await import('./start.js')).start());

program
  .command('demo')
  .description('play in a browser, with no token or network')
  .option('--port <number>', 'the loopback port to serve on (default: any free one)')
  .action(async (options: { port?: string }) => (await import('./demo.js')).demo(options.port));

program
  .command('play')
  .description('play in this terminal, with no token or network')
  .action(async () => (await import('./play.js')).play());

program
  .command('score')
  .description('score words, or ask for them if none is given')
  .argument('[words...]')
  .addOption(new Option('--lowercase <meaning>', 'what a lower-case letter is').choices(LOWER_CASES))
  .addOption(languageOption())
  .action(async (words: string[], options: { language: Language; lowercase?: LowerCase }) =>
    (await import('./score.js')).score(options.language, words, options.lowercase),
  );

program
  .command('solve')
  .description('read one CGP position a line, and answer each with a line of JSON')
  .option('--words <file>', 'a word list to use in place of the built-in one')
  .addOption(
    new Option('--language <code>', 'the language of every line (default: what each names, or en)').choices(
      LANGUAGES,
    ),
  )
  .option('--top <count>', 'how many moves to list, or "all"', '10')
  .addOption(new Option('--level <level>', "answer with this level's choice").choices(LEVELS))
  .addOption(new Option('--analyse', 'rank the moves by looking ahead').conflicts('level'))
  .action(async (options: SolveOptions) => (await import('./solve.js')).solve(options));

program
  .command('replay')
  .description('rescore GCG game records, and report each score that is wrong')
  .argument('<files...>')
  .option('--json', 'print a line of JSON for each file')
  .addOption(
    new Option('--language <code>', 'the language of the tiles, whatever a record says').choices(LANGUAGES),
  )
  .action(async (files: string[], options: { json?: boolean; language?: Language }) =>
    (await import('./replay.js')).replay(files, options.json, options.language),
  );

program
  .command('copy-store')
  .description('copy everything from one database to an empty one, for a backup or a move')
  .argument('<from>', 'a URL such as sqlite://data/tripleword.db')
  .argument('<to>', 'a URL such as sqlite://backup.db or redis://localhost:6379')
  .action(async (from: string, to: string) => (await import('./copy-store.js')).copyStore(from, to));

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
