import type { Translation } from '../../../platform/locales/catalogue.js';
import type { english } from './en.js';

export const french = (): Translation<typeof english> => ({
  privacy: {
    askForget:
      'Supprimer ce qui est conservé sur toi, sur tous les serveurs ? Tes statistiques et tes cotes disparaissent, tu abandonnes tes parties en cours, et ton nom est retiré des parties conservées. C’est irréversible.',
    forgotten:
      'Tes données sont effacées ici, et partout ailleurs d’ici une minute. Les messages déjà publiés restent.',
  },
});
