import { clearLine, createInterface, cursorTo } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { Room } from './room.js';
import type { Sandbox } from './sandbox.js';
import { Interpreter } from './terminal/interpreter.js';
import { Session } from './terminal/session.js';

const WELCOME = `Type /newgame players:1 to start, /rack to see your tiles, then /play 8H WORD.
"press Join" presses a button, "as 2" switches player, "help" tells more and "quit" leaves.`;

export interface TerminalIo {
  input: Readable;
  output: Writable;
  /** Resolves when the bot has no work left, so that piped lines never run ahead of it. */
  settled: () => Promise<void>;
}

function isTerminal(stream: Readable | Writable): boolean {
  return 'isTTY' in stream && stream.isTTY === true;
}

/** Plays through the sandbox, a line at a time, until the input ends or the user leaves. */
export async function runTerminal(sandbox: Sandbox, { input, output, settled }: TerminalIo): Promise<void> {
  const interactive = isTerminal(input) && isTerminal(output);
  const lines = createInterface({ input, output, terminal: interactive, crlfDelay: Infinity });
  let open = true;
  let prompting = false;
  let interrupted = false;

  const session = new Session(new Room(sandbox), (text) => {
    // A message that arrives by itself goes above whatever is being typed.
    if (prompting) erasePrompt();
    output.write(text);
    if (prompting) lines.prompt(true);
  });
  const interpreter = new Interpreter(session);

  function erasePrompt(): void {
    cursorTo(output, 0);
    clearLine(output, 0);
  }

  function prompt(): void {
    lines.setPrompt(`${session.player.name}${session.channel.parent ? ` #${session.channel.name}` : ''}> `);
    prompting = interactive && open;
    if (prompting) lines.prompt(true);
  }

  function interrupt(): void {
    interrupted = true;
    lines.close();
  }

  lines.on('SIGINT', interrupt).on('close', () => (open = false));
  process.once('SIGINT', interrupt);
  try {
    session.display.say(WELCOME);
    prompt();
    for await (const typed of lines) {
      prompting = false;
      const line = typed.trim();
      if (interrupted || interpreter.isQuit(line)) break;
      if (!interactive) output.write(`${lines.getPrompt()}${line}\n`);
      await interpreter.run(line).catch((error: Error) => session.display.say(error.message));
      await settled();
      prompt();
    }
    if (prompting) erasePrompt();
  } finally {
    process.off('SIGINT', interrupt);
    session.leave();
    lines.close();
  }
}
