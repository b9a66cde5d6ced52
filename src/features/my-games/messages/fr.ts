import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural } from '../../../platform/locales/fr/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, escape, relativeTime }: Markup): Translation<typeof english> => ({
  games: {
    title: (count) => `Tu as ${plural(count, 'partie')}.`,
    none: `Tu n’es dans aucune partie. Lances-en une avec ${code('/nouvelle-partie')}.`,
    more: (count) => `La place manque pour ${plural(count, 'autre partie', 'autres parties')}.`,
    yourTurn: (link) => `${bold('À toi')} dans ${link}`,
    asked: (link) => `${bold('Une demande attend ta réponse')} dans ${link}`,
    invited: (link) => `${bold('Tu as une invitation')} dans ${link}`,
    theirTurn: (name, link) => `À ${escape(name)} de jouer dans ${link}`,
    away: (link) => `Ton absence est notée dans ${link}`,
    lobby: (link) => `En attente du début dans ${link}`,
    score: (name, score) => `${escape(name)} ${bold(String(score))}`,
    noTimer: (at) => `Pas de limite de temps. Dernière activité ${relativeTime(at)}.`,
  },
  reminders: {
    chosen: {
      off: `Les rappels sont désactivés. Pour en recevoir en message privé, utilise ${code('/rappels')} et choisis ${code('quand')}.`,
      'each-turn':
        'Je t’enverrai un message privé quand ton tour attendra depuis cinq minutes, et avant la fin d’un chrono d’une heure ou plus.',
      daily: 'Je t’enverrai au plus un message privé par jour, et seulement si une partie t’attend.',
    },
    turn: 'C’est à toi de jouer.',
    timer: 'Ton temps est presque écoulé.',
    daily: (count) => `C’est à toi dans ${plural(count, 'partie')}.`,
    howToStop: `Pour ne plus en recevoir, désactive-les avec ${code('/rappels')}.`,
    stopped: `Je n’ai pas pu t’envoyer de message privé, donc tes rappels sont désactivés. Autorise les messages privés d’un serveur que nous partageons, puis utilise de nouveau ${code('/rappels')}.`,
  },
  buttons: { nextGame: 'Partie suivante' },
});
