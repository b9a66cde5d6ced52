import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames } from './names.js';
import { list, plural } from './grammar.js';

export const lobby = ({ bold, escape }: Markup): Messages['lobby'] => ({
  opened: (host) => `${bold(host)} hat eine Partie Scrabble eröffnet.`,
  closed: 'Diese Lobby ist geschlossen.',
  invitation: (mentions) =>
    mentions.length > 1
      ? `${list(mentions)}, ihr seid eingeladen: Drückt Beitreten.`
      : `${list(mentions)}, du bist eingeladen: Drück Beitreten.`,
  startsWhenFull: 'Es geht los, wenn alle Plätze besetzt sind oder der Host Starten drückt.',
  startsWithGuests: 'Es geht los, wenn alle Eingeladenen da sind oder der Host Starten drückt.',
  startsByHost: 'Es geht los, wenn der Host Starten drückt.',

  seats: 'Plätze',
  hostSeat: (name) => `${escape(name)} (Host)`,
  invitedSeat: (mention) => `${mention} (eingeladen)`,
  freeSeat: 'frei',

  settings: 'Einstellungen',
  rules: (rules) => `Regeln: ${choiceNames[rules]}`,
  noTimer: 'Zeitlimit: aus',
  timer: {
    turn: (minutes) => `Zeitlimit: ${plural(minutes, 'Minute', 'Minuten')} pro Zug`,
    clock: (minutes) => `Zeitlimit: ${plural(minutes, 'Minute', 'Minuten')} pro Person`,
  },
  board: (style) => `Brett: ${choiceNames[style]}`,
  short: 'Länge: kurz, mit kleinerem Beutel',
  familyFriendly: 'Familienfreundlich: Anstößige Wörter werden abgelehnt',
  hints: { on: 'Tipps: an', off: 'Tipps: aus', alone: 'Tipps: aus, außer wenn nur eine Person spielt' },
  wordList: (name) => `Wörter: ${escape(name)}`,

  addComputer: 'Computer hinzufügen',
  levels: {
    beginner: 'Gängige Wörter, und übersieht viel',
    casual: 'Gängige Wörter, wie jemand, der oft spielt',
    strong: 'Wie im Verein',
    expert: 'Sieht jeden Zug und achtet auf die Restbank',
    champion: 'Denkt mehrere Züge voraus',
  },

  youOpened: 'Deine Lobby ist offen. Wer mitspielen will, drückt Beitreten.',
  youJoined: 'Du hast einen Platz. Ich erwähne dich, wenn du dran bist.',
  youLeft: 'Du hast die Lobby verlassen.',
  youClosed: 'Die Lobby ist geschlossen.',
  computerSeated: (level) => `Der Computer (${choiceNames[level]}) hat Platz genommen.`,
  begun: 'Die Partie hat begonnen.',

  threadOffer: 'Deine kann auch einen eigenen Thread bekommen.',
  threadName: (host) => `Scrabble mit ${host}`,
  inThread: (link) =>
    `Deine Partie ist in ${link}.\nDiscord archiviert einen Thread nach einer stillen Woche. Jede Nachricht weckt ihn, und es geht weiter.`,
});
