import type { Translation } from '../../../platform/locales/catalogue.js';
import { list } from '../../../platform/locales/de/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, relativeTime }: Markup): Translation<typeof english> => ({
  waiting: {
    nudge: (mention, name) => `${mention}, ${bold(name)} wartet auf deinen Zug.`,
    offerAway: (name) =>
      `${bold(name)} hat seit einem Tag nicht gezogen. Du kannst die Person bis zur Rückkehr als abwesend markieren.`,
    claimLater: (from) => `Kommt weiter kein Zug, kannst du ${relativeTime(from)} den Sieg beanspruchen.`,
    offerClaim: 'Es sind jetzt drei Tage, also kannst du auch den Sieg beanspruchen, wie nach einer Aufgabe.',
    claimIsVoid: 'Ein beanspruchter Sieg zählt hier nicht, weil noch nicht alle dreimal Steine gelegt haben.',
    claimed: 'Du hast den Sieg beansprucht.',
    markedAway:
      'Die Person gilt als abwesend, und es geht weiter. Sie kann „Bin zurück“ drücken, bis jemand ihren Platz übernimmt.',
    seatIsYours: 'Der Platz gehört dir. Diese Partie zählt nicht für deine Wertung oder Statistik.',
    welcomeBack: 'Willkommen zurück.',
    abandonVote: (name, mentions) =>
      `${bold(name)} möchte die Partie abbrechen. Es fehlt die Zustimmung von ${list(mentions)}.`,
    abandoned: 'Die Partie wurde abgebrochen.',
  },
  buttons: {
    claimWin: 'Sieg beanspruchen',
    computerStandsIn: 'Computer spielen lassen',
    skipTurns: 'Züge überspringen',
  },
  refusals: {
    'no-pings-here':
      'In einer DM kann ich nur sprechen, wenn dort jemand eine Schaltfläche drückt. Schreib der Person selbst eine Nachricht.',
    'already-voted': `Du hast schon um den Abbruch gebeten. Die Partie endet, wenn die anderen zustimmen; mit ${code('/aufgeben')} kannst du sofort gehen.`,
    'not-yours-to-end': `Du spielst nicht mit und kannst die Partie nicht beenden. Bitte die Spielenden oder jemand Unbeteiligtes aus der Moderation um ${code('/beenden')}.`,
  },
});
