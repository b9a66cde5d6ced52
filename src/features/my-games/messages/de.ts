import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural } from '../../../platform/locales/de/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, escape, relativeTime }: Markup): Translation<typeof english> => ({
  games: {
    title: (count) => `Du hast ${plural(count, 'Partie', 'Partien')}.`,
    none: `Du spielst keine Partie. Starte eine mit ${code('/neue-partie')}.`,
    more: (count) => `Für ${plural(count, 'weitere Partie', 'weitere Partien')} ist kein Platz.`,
    yourTurn: (link) => `${bold('Du bist dran')} in ${link}`,
    asked: (link) => `${bold('Eine Bitte wartet auf deine Antwort')} in ${link}`,
    invited: (link) => `${bold('Du bist eingeladen')} in ${link}`,
    theirTurn: (name, link) => `${escape(name)} ist am Zug in ${link}`,
    away: (link) => `Du giltst als abwesend in ${link}`,
    lobby: (link) => `Wartet auf den Start in ${link}`,
    score: (name, score) => `${escape(name)} ${bold(String(score))}`,
    noTimer: (at) => `Kein Zeitlimit. Zuletzt aktiv ${relativeTime(at)}.`,
  },
  reminders: {
    chosen: {
      off: `Erinnerungen sind aus. Um sie per Direktnachricht zu bekommen, nutze ${code('/erinnerungen')} und wähle ${code('wann')}.`,
      'each-turn':
        'Ich schicke dir eine Direktnachricht, wenn dein Zug fünf Minuten wartet, und bevor ein Zeitlimit von einer Stunde oder mehr abläuft.',
      daily:
        'Ich schicke dir höchstens eine Direktnachricht am Tag, und nur, wenn eine Partie auf dich wartet.',
    },
    turn: 'Du bist dran.',
    timer: 'Deine Zeit läuft bald ab.',
    daily: (count) => `Du bist in ${plural(count, 'Partie', 'Partien')} dran.`,
    howToStop: `Mit ${code('/erinnerungen')} schaltest du diese Nachrichten aus.`,
    stopped: `Ich konnte dir keine Direktnachricht schicken, darum sind deine Erinnerungen aus. Erlaube Direktnachrichten von einem gemeinsamen Server, und nutze dann wieder ${code('/erinnerungen')}.`,
  },
  buttons: { nextGame: 'Nächste Partie' },
});
