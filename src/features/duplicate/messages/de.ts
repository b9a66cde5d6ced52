import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural, points } from '../../../platform/locales/de/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, relativeTime }: Markup): Translation<typeof english> => ({
  duplicate: {
    started: (rounds) =>
      `Die Duplicate-Partie über ${plural(rounds, 'Runde', 'Runden')} hat begonnen. ${code('/endgame')} stoppt sie.`,
    threadName: (name) => `Duplicate mit ${name}`,
    round: (round, rounds) => bold(`Duplicate, Runde ${round} von ${rounds}`),
    deadline: (at) => `Die Runde endet ${relativeTime(at)}.`,
    howTo: `Alle können verdeckt antworten: Drück Legen oder nutze ${code('/play')}. Der beste Zug kommt aufs Brett.`,
    earlier: 'Hier begann eine Duplicate-Partie.',

    sealed: (play) => `Deine Antwort: ${play}`,
    mayChange: 'Niemand sieht sie, und du kannst sie bis zum Ende der Runde ändern.',
    replace: 'Deine Antwort ersetzen?',

    result: (round, play) => `Runde ${round}: ${play}`,
    foundBy: (name, answered) =>
      `Gefunden von ${bold(name)}, bei ${plural(answered, 'Antwort', 'Antworten')}.`,
    tiedBy: (names, others, answered) =>
      `Diese Punktzahl wurde erreicht von ${list([...names.map(bold), ...(others > 0 ? [`${others} weiteren`] : [])])}, bei ${plural(answered, 'Antwort', 'Antworten')}.`,
    notFound: (answered) =>
      `Das war der bestmögliche Zug, und niemand fand ihn, bei ${plural(answered, 'Antwort', 'Antworten')}.`,
    byComputer: 'Niemand hat geantwortet, also hat der Computer gelegt.',
    wasBest: 'Mehr war nicht drin.',
    best: (play) => `Der bestmögliche Zug: ${play}`,
    possible: (players, total) =>
      `${plural(players, 'Person', 'Personen')}. Die besten Züge ergeben zusammen ${total}.`,

    over: bold('Die Duplicate-Partie ist vorbei'),
    ending: {
      rounds: 'Das war die letzte Runde.',
      unanswered: 'Zwei Runden lang hat niemand geantwortet.',
      tiles: 'Die Steine sind aufgebraucht.',
      words: 'Ich kann ihre Wortliste nicht mehr lesen.',
      stopped: 'Sie wurde gestoppt, also zählt die offene Runde nicht, und niemand gewinnt.',
    },
    youStopped: 'Du hast die Duplicate-Partie gestoppt.',
  },
  refusals: {
    'duplicate-running': `Hier läuft eine Duplicate-Partie. Mach mit ${code('/legen')} mit.`,
    'scores-less': ({ score, standing }) =>
      `Das bringt ${points(score)}, deine bisherige Antwort aber ${standing}. Trotzdem ersetzen?`,
    'no-round': `Hier läuft keine Duplicate-Partie. ${code('/duplicate')} startet eine.`,
    'round-over': `Diese Runde ist vorbei. ${code('/bank')} zeigt die laufende.`,
    'no-preview': `Bei Duplicate gibt es keine ${code('vorschau')}. Lass sie weg: Du kannst deine Antwort bis zum Ende der Runde ändern.`,
    'not-yours-to-stop':
      'Nur der Host oder die Moderation kann eine Duplicate-Partie stoppen. Sie endet von selbst, wenn zwei Runden lang niemand antwortet.',
  },
});
