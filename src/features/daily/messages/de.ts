import type { Translation } from '../../../platform/locales/catalogue.js';
import { days, plural } from '../../../platform/locales/de/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, relativeTime }: Markup): Translation<typeof english> => ({
  daily: {
    title: (date) => bold(`Tagesrätsel, ${date}`),
    task: 'Finde den Zug mit den meisten Punkten.',
    howTo: `Drück Legen oder gib dein Wort bei ${code('/daily')} ein. Ein Wort ohne Feld kommt an seine beste Stelle.`,
    tried: (play, percent) => `${play} Das sind ${bold(`${percent} %`)} des besten Zugs.`,
    triesLeft: (count) => `Du hast noch ${plural(count, 'Versuch', 'Versuche')}, und der beste zählt.`,
    found: '🏆 Du hast den besten Zug gefunden!',
    noTriesLeft: 'Das war dein letzter Versuch.',
    ends: (at) => `Dieses Rätsel endet ${relativeTime(at)}.`,
    endsAt: (clock) => `Dieses Rätsel endet um ${clock}.`,
    next: (at) => `Die Lösung kommt mit dem nächsten Rätsel, ${relativeTime(at)}.`,
    streak: (count) => `Deine Serie: ${days(count)}.`,
    serverStreak: (count) => `Die Serie des Servers: ${days(count)}.`,
    yesterday: (play) => `Der beste Zug von gestern: ${play}`,
    answered: (count) =>
      count === 0
        ? 'Niemand hat geantwortet.'
        : `${plural(count, 'Mitglied hat', 'Mitglieder haben')} geantwortet.`,
    percent: (percent) => `${percent} %`,
    shared: (name, date) => `${bold(name)} hat das Tagesrätsel vom ${date} gespielt.`,
    sharedHere: 'Dein Ergebnis steht im Kanal.',
    howToShare: `Zum Teilen nutze ${code('/daily')} in Discord.`,
    sharedStreak: (count) => `Serie: ${days(count)}. ${code('/daily')} zeigt das Rätsel.`,
  },
  buttons: {
    share: 'Teilen',
  },
  refusals: {
    'puzzle-over': `Dieses Rätsel ist vorbei. ${code('/tagesrätsel')} zeigt das heutige.`,
    'no-tries-left': 'Du hast heute keinen Versuch mehr. Das nächste Rätsel kommt um Mitternacht UTC.',
    'already-tried': 'Das hast du schon versucht, also kostet es nichts. Versuch einen anderen Zug.',
    'nothing-to-share': `Du hast heute noch kein Ergebnis. Antworte erst mit ${code('/tagesrätsel')}.`,
    'already-shared': 'Dieses Ergebnis hast du schon geteilt. Nach einem weiteren Versuch geht es wieder.',
  },
});
