import { OTHER_COMMANDS } from '../../en/messages/commands.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { commandNames } from './names.js';

export const buttons: Messages['buttons'] = {
  accept: 'Annehmen',
  across: 'Waagerecht',
  agree: 'Zustimmen',
  back: 'Bin zurück',
  cancel: 'Abbrechen',
  challenge: 'Anzweifeln',
  claimWin: 'Sieg beanspruchen',
  computerStandsIn: 'Computer spielen lassen',
  confirm: 'Bestätigen',
  down: 'Senkrecht',
  earlierTurns: 'Frühere Züge',
  exchange: 'Tauschen',
  hint: 'Tipp',
  inBrowser: 'Im Browser öffnen',
  inDiscord: 'In Discord öffnen',
  join: 'Beitreten',
  laterTurns: 'Spätere Züge',
  leave: 'Verlassen',
  nudge: 'Anstupsen',
  openBoard: 'Brett öffnen',
  pass: 'Passen',
  play: 'Legen',
  rack: 'Bank',
  rematch: 'Revanche',
  share: 'Teilen',
  shuffle: 'Mischen',
  skipTurns: 'Züge überspringen',
  start: 'Starten',
  takeSeat: 'Platz übernehmen',
  takeSeatOf: (name) => `Platz übernehmen (${name})`,
  thread: 'Im Thread starten',
  tryAgain: 'Noch einmal',
};

export const help = ({ bold, code }: Markup): string =>
  [
    `${bold('Starte')} mit ${code('/neue-partie')}: Die anderen drücken Beitreten, oder du wählst bei ${code('computer')} eine Stufe.`,
    `${bold('Bank')} zeigt deine Steine, nur dir.`,
    `${bold('Legen')} braucht nur ein Wort, samt Buchstaben, die schon liegen. Sieh, wo es passt, dann Bestätigen.`,
    `${bold('Schneller')}: ${code('/legen 8H TOR')} läuft waagerecht ab H8, ${code('/legen H8 TOR')} senkrecht.`,
    `${bold('Blankos')} (?) ersetzen jeden fehlenden Buchstaben, oder sag, welchen: ${code('[T]OR')}.`,
    `${bold('Keine Idee?')} Tauschen, Passen oder Tipp. Ein abgelehnter Zug kostet nichts.`,
    `${bold('Du wartest?')} Anstupsen. Nach einem Tag kannst du ohne die Person weiterspielen.`,
    `${bold('Für alle')}: ${code('/tagesrätsel')} ist das Rätsel des Tages, und bei ${code('/duplicate')} haben alle dieselben Steine.`,
    `${bold('Außerdem')}: ${OTHER_COMMANDS.map((name) => code(`/${commandNames[name]}`)).join(' ')}`,
  ].join('\n');
