import type { Answer, Modal } from '../sandbox.js';
import { findNamed, firstWord, parseCommand, parsePicks, sameText } from '../typing.js';
import { buttonsOf, fieldsOf, menusOf } from '../user.js';
import { labelOf } from './display.js';
import type { Session } from './session.js';

const HELP = `Give options as name:value, as in /newgame players:2 player2:@Player2. Bare text fills the first.
Boards here are text; /newgame board:image saves pictures to a temporary folder.

  press Join        press a button on the newest message that has it
  pick 2, pick A E  choose from the newest menu, by number or label
  suggest /play qu  show what autocomplete offers
  as 2              switch player (Player1 is a moderator)
  go 2              move between the channel and its threads; "go" lists them
  quit              leave`;

/** Turns each typed line into what the current player does. Bad input throws an error of one line. */
export class Interpreter {
  /** An open form, which takes the next lines as its answers. */
  #form?: { modal: Modal; texts: Record<string, string> };

  constructor(private readonly session: Session) {}

  /** QUIT is also a word that someone may play through a form. */
  isQuit(line: string): boolean {
    return !this.#form && /^(quit|exit)$/i.test(line);
  }

  async run(line: string): Promise<void> {
    if (this.#form) return this.#fill(this.#form.modal, this.#form.texts, line);
    if (line.startsWith('/')) return this.#command(line);
    const [verb, rest] = firstWord(line);
    switch (verb.toLowerCase()) {
      case '':
        return;
      case 'press':
        return this.#press(rest);
      case 'pick':
        return this.#pick(rest);
      case 'suggest':
        return this.#suggest(rest);
      case 'as':
        return this.#switchPlayer(rest);
      case 'go':
        return this.#go(rest);
      case 'help':
        return this.session.display.say(
          `Commands: ${this.session.room.commands.map(({ name }) => `/${name}`).join(' ')}`,
          HELP,
        );
      default:
        throw new Error(`"${verb}" is not a command. Slash commands begin with /; type "help" for the rest.`);
    }
  }

  async #command(line: string): Promise<void> {
    const { room, player, channel } = this.session;
    const { command, values } = parseCommand(line, room);
    // A terminal cannot show the picture that a game has by default.
    if (['newgame', 'tournament create'].includes(command.name)) values.board ??= 'text';
    this.#receive(await player.command(channel, command.name, values));
  }

  async #suggest(line: string): Promise<void> {
    if (!line.startsWith('/')) throw new Error('Follow "suggest" with a command, as in: suggest /play qu');
    const { room, player, channel, display } = this.session;
    const { command, values } = parseCommand(line, room);
    const completing =
      command.options?.filter(({ autocomplete }) => autocomplete).map(({ name }) => name) ?? [];
    const focused = Object.keys(values).findLast((name) => completing.includes(name)) ?? completing[0];
    if (!focused) throw new Error(`/${command.name} makes no suggestions.`);
    const choices = await player.autocomplete(channel, command.name, values, focused);
    display.say(choices.length === 0 && 'No suggestions.', ...choices.map(({ name }) => `  ${name}`));
  }

  async #press(text: string): Promise<void> {
    if (!text) throw new Error('Follow "press" with the label of a button, as in: press Join');
    const { player, visible } = this.session;
    for (const message of visible) {
      const button = buttonsOf(message).find((each) =>
        sameText(labelOf(each), text.replace(/^\[(.*)]$/, '$1')),
      );
      if (button) return this.#receive(await player.press(message, button.custom_id ?? labelOf(button)));
    }
    throw new Error(`${player.name} can see no "${text}" button.`);
  }

  async #pick(text: string): Promise<void> {
    const { player, visible } = this.session;
    const message = visible.find((each) => menusOf(each).length > 0);
    if (!message) throw new Error(`${player.name} can see no menu.`);
    for (const menu of menusOf(message)) {
      const values = parsePicks(menu, text);
      if (values) return this.#receive(await player.select(message, menu.custom_id, values));
    }
    throw new Error('Follow "pick" with numbers or labels from the menu, as in: pick 1');
  }

  #switchPlayer(text: string): void {
    const player = findNamed(this.session.room.members, text);
    if (!player)
      throw new Error(`Follow "as" with a player from 1 to ${this.session.room.members.length}, as in: as 2`);
    this.session.player = player;
    this.session.display.say(`You are now ${player.name}.`);
  }

  #go(text: string): void {
    const { room, display } = this.session;
    const { channels } = room;
    const channel = findNamed(channels, text);
    if (!channel)
      throw new Error(
        `Follow "go" with one of: ${channels.map(({ name }, index) => `${index + 1} #${name}`).join(', ')}`,
      );
    this.session.channel = channel;
    display.say(`You are now in #${channel.name}.`);
  }

  #receive({ modal }: Answer): void {
    if (!modal) return;
    this.session.display.modal(modal);
    this.#askNext(modal, {});
  }

  #askNext(modal: Modal, texts: Record<string, string>): void {
    const field = fieldsOf(modal)[Object.keys(texts).length];
    this.#form = field && { modal, texts };
    if (field) this.session.display.field(field);
  }

  async #fill(modal: Modal, earlier: Record<string, string>, line: string): Promise<void> {
    const input = fieldsOf(modal)[Object.keys(earlier).length]?.component;
    const text = line || (input?.value ?? '');
    if (!input || (!text && input.required)) {
      this.#form = undefined;
      return this.session.display.say('Form closed.');
    }
    const texts = { ...earlier, [input.custom_id]: text };
    this.#askNext(modal, texts);
    if (!this.#form) await this.session.player.submit(modal, texts);
  }
}
