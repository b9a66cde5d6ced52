import type { Messages } from '../../messages.js';

export const posting: Messages['posting'] = {
  onlyOnRequest:
    'Je ne peux pas publier ici de moi-même : un plateau peut attendre la prochaine commande ou le prochain bouton.',
  notShown:
    'La partie est enregistrée, mais Discord m’empêche de la montrer ici. Utilise /board pour la voir.',
  mends: {
    access: 'Dans un fil privé, mentionne-moi pour m’ajouter. Dans un salon vocal, il me faut Se connecter.',
    locked: 'Ce fil est verrouillé. Demande à un modérateur de le déverrouiller.',
    closed:
      'Tes paramètres de confidentialité bloquent mes messages. Autorise les messages privés d’un serveur que nous partageons.',
    other: 'Demande à un modérateur de vérifier mes permissions et AutoMod.',
  },
  fileRefused: 'Discord a refusé le fichier, car les envois sont limités ici. Redemande plus tard.',
  plainThreadName: 'Scrabble',
};
