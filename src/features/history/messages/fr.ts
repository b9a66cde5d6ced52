import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural, tiles } from '../../../platform/locales/fr/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  history: {
    title: bold('Les coups joués'),
    empty: 'Personne n’a encore joué.',
    wordList: (name) => `Les mots viennent de ${escape(listName('fr', name))}.`,
    overflow: (lines) => `La place manque pour ${plural(lines, 'ligne')} du début.`,
    fileHasAll: 'Le fichier contient tous les coups.',
    cannotSendAll: 'Pour envoyer tous les coups, il me faut ici la permission Joindre des fichiers.',
    record: `Le fichier ${code('.gcg')} est le relevé complet, tirages compris, pour Quackle ou Macondo.`,
    cannotSendRecord: `Pour envoyer le relevé ${code('.gcg')}, il me faut ici la permission Joindre des fichiers.`,

    exchange: (count) => `a échangé ${tiles(count)}`,
    out: (left) => `a fini, et gagne ${left}`,
    left: (left) => `reste avec ${left}`,
    other: {
      pass: 'a passé',
      'lost-turn': 'a contesté, et perdu son tour',
      withdrawal: 'retiré sur contestation',
      bonus: 'contesté à tort',
      resign: 'a abandonné',
      takeover: 'a pris la place',
      overtime: 'dépassement de temps',
    },
    allowed: (words) => `avec accord pour ${words.join(', ')}`,
    retaken: 'après un coup repris',
    via: {
      hint: 'avec un indice',
      'stand-in': 'en son absence',
      timer: 'temps écoulé',
      claim: 'trois jours sans jouer',
    },
    choice: (date, results) => `${date} : ${results.join(', ')}`,
  },
  refusals: {
    'nothing-finished': `Aucune partie n’a encore été finie ici. Redemande plus tard ; ${code('/plateau')} montre ce qui se joue.`,
    'not-your-game': `Ce n’est pas l’une de tes parties finies ici, ou elle n’est plus conservée. Choisis dans la liste que propose ${code('partie')}.`,
  },
});
