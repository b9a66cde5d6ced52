import type { Translation } from '../../../platform/locales/catalogue.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

const OTHER_COMMANDS =
  '/partien /erinnerungen /zurücknehmen /turnier /brett /prüfen /wörter /punkte /verlauf /analyse /statistik /rangliste /aufgeben /beenden /einstellungen /vergessen';

export const german = ({ bold, code }: Markup): Translation<typeof english> => ({
  help: [
    `${bold('Starte')} mit ${code('/neue-partie')}: Auf einem Server oder per DM drücken die anderen Beitreten, oder du wählst bei ${code('computer')} eine Stufe.`,
    `${bold('Bank')} zeigt deine Steine, nur dir.`,
    `${bold('Legen')} braucht nur ein Wort, samt Buchstaben, die schon liegen. Sieh, wo es passt, dann Bestätigen.`,
    `${bold('Schneller')}: ${code('/legen 8H TOR')} läuft waagerecht ab H8, ${code('/legen H8 TOR')} senkrecht. Auf Französisch ist es umgekehrt.`,
    `${bold('Blankos')} (?) ersetzen jeden fehlenden Buchstaben, oder sag, welchen: ${code('[T]OR')}.`,
    `${bold('Keine Idee?')} Tauschen, Passen oder Tipp. Ein abgelehnter Zug kostet nichts.`,
    `${bold('Du wartest?')} Anstupsen. Nach einem Tag kannst du ohne die Person weiterspielen.`,
    `${bold('Für alle')}: ${code('/tagesrätsel')} ist das Rätsel des Tages, und bei ${code('/duplicate')} haben alle dieselben Steine.`,
    `${bold('Außerdem')}: ${OTHER_COMMANDS.split(' ').map(code).join(' ')}`,
  ].join('\n'),
});
