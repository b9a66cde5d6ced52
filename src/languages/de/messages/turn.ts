import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames, permissionName } from './names.js';
import { coordinate, list, plural, points } from './grammar.js';

export const turn = ({ bold, code }: Markup): Messages['turn'] => ({
  rack: (rack, values) => `Deine Bank: ${code(rack)} (Werte ${values.join(' ')})`,
  rackLabel: (rack) => `Deine Bank: ${rack}`,
  rackEmpty: 'Deine Bank ist leer.',
  blankTip: `Das ${bold('?')} ist ein Blanko, für jeden Buchstaben. Gib einfach dein Wort ein oder markiere ihn: ${code('[T]OR')}.`,
  savedButNotPosted: (permissions) =>
    `⚠️ Das ist gespeichert, aber ohne ${list(permissions.map(permissionName).map(bold))} kann ich das Brett hier nicht posten.`,

  formTitle: 'Ein Wort legen',
  formHelp: 'Gib das ganze Wort ein, samt Buchstaben auf dem Brett. Du siehst dann, wo es passt.',
  formPlaceholder: 'TOR oder 8H TOR',
  formTooLate: `Ich war zu langsam für das Formular. Drück noch einmal oder nutze ${code('/legen')}.`,

  points,
  playThis: 'So legen?',
  fitsInPlaces: (count) => `Es passt an ${plural(count, 'Stelle', 'Stellen')}. Hier legen?`,
  stillFits: 'Die Partie ist weitergegangen, und das passt noch. Legen?',
  onlyFits: (direction) => `Das passt nur ${choiceNames[direction]}. So legen?`,
  needsBlank: 'Dafür braucht es einen Blanko. So legen?',
  whichWay: 'Das passt in beide Richtungen. Welche meinst du?',
  confirmLater: (name) => `${bold(name)} ist am Zug, also kannst du das erst später bestätigen.`,
  otherPlaces: 'Andere Stelle probieren',
  place: (where, score) => `${coordinate(where)}: ${points(score)}`,

  askExchange: 'Wähle die Steine zum Tauschen. Das kostet deinen Zug.',
  tilesToExchange: 'Steine zum Tauschen',
  blankTile: '? (Blanko)',
  askPass: 'Passen und in diesem Zug nicht punkten?',
  askAccept: 'Den letzten Zug annehmen und die Partie beenden?',
  askResign: 'Diese Partie aufgeben? Du kannst sie dann weder gewinnen noch wieder einsteigen.',
  resigned: 'Du hast aufgegeben.',
  cancelled: 'Abgebrochen. Nichts hat sich geändert.',
  done: 'Erledigt.',

  hint: (score, kept) =>
    kept ? `${bold(points(score))}, behält ${kept}` : `${bold(points(score))}, behält nichts`,
  hintKey:
    'Die besten zuerst, Restbank eingerechnet. Der erste liegt auf dem Brett; drück einen, um ihn zu legen.',
  hintBetterExchange: (swapped) => `Noch besser: Tausche ${swapped}.`,
  hintExchange: (swapped) => `Ich finde mit diesen Steinen keinen Zug. Ich würde ${swapped} tauschen.`,
  hintPass: 'Ich finde mit diesen Steinen keinen Zug. Ich würde passen.',
});

export const waiting = ({ bold, relativeTime }: Markup): Messages['waiting'] => ({
  nudge: (mention, name) => `${mention}, ${bold(name)} wartet auf deinen Zug.`,
  offerAway: (name) =>
    `${bold(name)} hat seit einem Tag nicht gezogen. Du kannst die Person bis zur Rückkehr als abwesend markieren.`,
  claimLater: (from) => `Kommt weiter kein Zug, kannst du ${relativeTime(from)} den Sieg beanspruchen.`,
  offerClaim: 'Es sind jetzt drei Tage, also kannst du auch den Sieg beanspruchen, wie nach einer Aufgabe.',
  claimIsVoid: 'Ein beanspruchter Sieg zählt hier nicht, weil noch nicht alle drei Züge hatten.',
  claimed: 'Du hast den Sieg beansprucht.',
  markedAway:
    'Die Person gilt als abwesend, und es geht weiter. Sie kann „Bin zurück“ drücken, bis jemand ihren Platz übernimmt.',
  seatIsYours: 'Der Platz gehört dir. Diese Partie zählt nicht für deine Wertung oder Statistik.',
  welcomeBack: 'Willkommen zurück.',
  abandonVote: (name, mentions) =>
    `${bold(name)} möchte die Partie abbrechen. Es fehlt die Zustimmung von ${list(mentions)}.`,
  abandoned: 'Die Partie wurde abgebrochen.',
});
