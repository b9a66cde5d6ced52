import type { Translation } from '../../../platform/locales/catalogue.js';
import type { english } from './en.js';

export const french = (): Translation<typeof english> => ({
  takeback: {
    asked: 'Ta demande est sur le plateau. Elle expire si le jeu continue.',
    agreed: 'Tu as accepté.',
    refused: 'Tu as refusé.',
  },
  refusals: {
    'would-redraw':
      'Vous ne pouvez pas annuler ce tour. Vous avez pioché des lettres déjà vues avant votre dernière annulation, et vous pourriez ainsi choisir parmi elles.',
    'no-requests': 'On ne reprend un coup ou n’admet un mot que dans une partie amicale, hors événement.',
    'nothing-to-take-back':
      'Tu n’as pas de coup à reprendre. Seul ton dernier coup se reprend, avant qu’une autre personne joue.',
    'request-open': 'Une autre demande attend une réponse. Réessaie ensuite.',
    'already-asked': 'Tu as déjà demandé. Tu pourras redemander après le prochain coup.',
    'asked-too-often': 'Trois de tes demandes n’ont pas abouti : tu ne peux plus en faire dans cette partie.',
    'request-gone': 'Cette demande a reçu sa réponse, ou a expiré.',
    'own-request': 'C’est ta propre demande : aux autres d’y répondre.',
    'already-agreed': 'Tu as déjà accepté. Il manque la réponse des autres.',
    'nothing-to-allow':
      'Il n’y a rien à admettre : cela se joue déjà, ou ne s’écrit pas avec les lettres de cette partie.',
  },
});
