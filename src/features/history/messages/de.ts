import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural, tiles } from '../../../platform/locales/de/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  history: {
    title: bold('Die bisherigen Züge'),
    empty: 'Noch hat niemand gezogen.',
    wordList: (name) => `Die Wörter stammen aus ${escape(listName('de', name))}.`,
    overflow: (lines) => `Für ${plural(lines, 'Zeile', 'Zeilen')} vom Anfang ist kein Platz.`,
    fileHasAll: 'Die Datei enthält alle Züge.',
    cannotSendAll: 'Um alle Züge zu senden, brauche ich hier die Berechtigung „Dateien anhängen“.',
    record: `Die ${code('.gcg')}-Datei ist das volle Protokoll samt Bänken, für Quackle oder Macondo.`,
    cannotSendRecord: `Um das ${code('.gcg')}-Protokoll zu senden, brauche ich hier die Berechtigung „Dateien anhängen“.`,

    exchange: (count) => `${tiles(count)} getauscht`,
    out: (left) => `ausgemacht gegen ${left}`,
    left: (left) => `${left} übrig`,
    other: {
      pass: 'gepasst',
      'lost-turn': 'angezweifelt und ausgesetzt',
      withdrawal: 'nach Anzweifeln zurückgenommen',
      bonus: 'zu Unrecht angezweifelt',
      resign: 'aufgegeben',
      takeover: 'Platz übernommen',
      overtime: 'Zeit überzogen',
    },
    allowed: (words) => `${words.join(', ')} erlaubt`,
    retaken: 'nach einer Rücknahme',
    via: {
      hint: 'mit Tipp',
      'stand-in': 'in Abwesenheit',
      timer: 'Zeit abgelaufen',
      claim: 'drei Tage untätig',
    },
    choice: (date, results) => `${date}: ${results.join(', ')}`,
  },
  refusals: {
    'nothing-finished': `Hier wurde noch keine Partie beendet. Frag danach noch einmal; ${code('/brett')} zeigt, was gerade läuft.`,
    'not-your-game': `Das ist keine deiner beendeten Partien hier, oder sie ist nicht mehr gespeichert. Wähle eine aus der Liste bei ${code('partie')}.`,
  },
});
