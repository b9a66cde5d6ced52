import type { Translation } from '../../../platform/locales/catalogue.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  moderation: {
    void: (by, name, game) =>
      `${bold(by)} a annulé une partie jouée par ${bold(name)} : ${escape(game)}. Les cotes et les records sont comme si elle n’avait pas eu lieu.`,
    reset: (by, name) =>
      `${bold(by)} a effacé la cote, les records, les points et la série de ${bold(name)}.`,
    ban: (by, name) =>
      `${bold(by)} a exclu ${bold(name)} des parties, défis, tournois et classements de ce serveur.`,
    unban: (by, name) => `${bold(by)} a levé l’exclusion de ${bold(name)}.`,
  },
  refusals: {
    'may-not-moderate': `Il faut la permission ${bold('Gérer le serveur')} pour cela. Demande à quelqu’un qui l’a.`,
    'no-such-result': `Choisis une des parties que je propose. Une partie n’y figure pas si elle n’a pas compté, est déjà annulée, a plus d’un an, ou date d’avant que je garde les résultats. ${code('/modérer effacer')} efface tous les résultats d’un membre.`,
    'nothing-to-void':
      'Rien à annuler : je ne peux pas après un an, ni pour les parties d’avant le suivi des résultats.',
    'not-banned': 'Ce membre n’est pas exclu.',
  },
});
