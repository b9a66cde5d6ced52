import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';

export const link = ({ code }: Markup): Messages['link'] => ({
  offer: (minutes) =>
    `Ce lien sert une fois, dans les ${minutes} minutes. Garde-le pour toi : qui l’ouvre voit tes lettres et joue en ton nom.`,
  launchFailed: 'Discord n’a pas pu ouvrir le plateau ici : utilise ton navigateur.',
  notSetUp: `Ce bot n’a pas de plateau web. La personne qui le gère peut l’activer avec ${code('WEB_URL')}.`,
});
