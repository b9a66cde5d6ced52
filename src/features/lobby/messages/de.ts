import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural } from '../../../platform/locales/de/grammar.js';
import { choiceNames } from '../../../platform/locales/de/names.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  lobby: {
    opened: (host) => `${bold(host)} hat eine Partie Scrabble eröffnet.`,
    closed: 'Diese Lobby ist geschlossen.',
    invitation: (mentions) =>
      mentions.length > 1
        ? `${list(mentions)}, ihr seid eingeladen: Drückt Beitreten.`
        : `${list(mentions)}, du bist eingeladen: Drück Beitreten.`,
    declined: (host, mentions) => `${host}, eine Absage von ${list(mentions)}.`,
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
    wordList: (name) => `Wörter: ${escape(listName('de', name))}`,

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
    youDeclined: 'Du hast abgesagt. Wer dich eingeladen hat, erfährt es.',
    youClosed: 'Die Lobby ist geschlossen.',
    computerSeated: (level) => `Der Computer (${choiceNames[level]}) hat Platz genommen.`,
    begun: 'Die Partie hat begonnen.',

    threadOffer: 'Deine kann auch einen eigenen Thread bekommen.',
    threadName: (host, others = []) => `Scrabble mit ${list([host, ...others])}`,
  },
  buttons: {
    decline: 'Absagen',
    toGame: 'Zur Partie',
    join: 'Beitreten',
    leave: 'Verlassen',
    start: 'Starten',
    thread: 'Im Thread starten',
  },
  refusals: {
    'guest-banned':
      'Eine eingeladene Person darf auf diesem Server nicht spielen. Eröffne eine Partie ohne sie.',
    'tournament-hints': `Regeln mit Anzweifeln erlauben keine Tipps. Lass ${code('tipps')} weg oder spiel nach lockeren Regeln.`,
    'lobby-gone': `Diese Lobby ist geschlossen. ${code('/brett')} zeigt, was hier gerade läuft.`,
    'invited-bot': `Ein Bot kann nicht mitspielen. Lade eine Person ein oder nutze die Option ${code('computer')}.`,
    'alone-here': `In deiner Direktnachricht mit mir kann niemand beitreten. Spiel allein, mit der Option ${code('computer')}, auf einem Server oder in einer Direktnachricht mit anderen.`,
    'no-timers-here': `Eine Partie per Direktnachricht kann kein Zeitlimit haben: Ich spreche hier nur, wenn jemand eine Schaltfläche oder einen Befehl nutzt, und könnte niemanden warnen. Lass ${code('zeitlimit')} und ${code('minuten')} weg, oder spiel auf einem Server.`,
    'offer-gone': `Das Angebot ist schon genutzt oder abgelaufen. ${code('/neue-partie thread:True')} startet eine Partie in einem neuen Thread.`,
    'minutes-without-timer': `${code('minuten')} braucht ein Zeitlimit, und ${code('zeitlimit')} ist aus. Lass eines von beiden weg.`,
  },
});
