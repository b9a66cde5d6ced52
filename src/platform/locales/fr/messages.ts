import type { Translation } from '../catalogue.js';
import type { english } from '../en/messages.js';
import type { Markup } from '../markup.js';
import { list, plural } from './grammar.js';
import { permissionName } from './names.js';
import { coreRefusals } from './refusals.js';

export function french(markup: Markup): Translation<typeof english> {
  const { bold, code } = markup;

  return {
    locale: 'fr',
    link: {
      offer: (minutes) =>
        `Ce lien sert une fois, dans les ${minutes} minutes. Garde-le pour toi : qui l’ouvre voit tes lettres et joue en ton nom.`,
      launchFailed: 'Discord n’a pas pu ouvrir le plateau ici : utilise ton navigateur.',
      notSetUp: `Ce bot n’a pas de plateau web. La personne qui le gère peut l’activer avec ${code('WEB_URL')}.`,
    },
    posting: {
      onlyOnRequest:
        'Je ne peux pas publier ici de moi-même : un plateau peut attendre la prochaine commande ou le prochain bouton.',
      notShown:
        'La partie est enregistrée, mais Discord m’empêche de la montrer ici. Utilise /board pour la voir.',
      remedies: {
        access:
          'Dans un fil privé, mentionne-moi pour m’ajouter. Dans un salon vocal, il me faut Se connecter.',
        locked: 'Ce fil est verrouillé. Demande à un modérateur de le déverrouiller.',
        closed:
          'Tes paramètres de confidentialité bloquent mes messages. Autorise les messages privés d’un serveur que nous partageons.',
        other: 'Demande à un modérateur de vérifier mes permissions et AutoMod.',
      },
      fileRefused: 'Discord a refusé le fichier, car les envois sont limités ici. Redemande plus tard.',
      plainThreadName: 'Scrabble',
    },
    rack: {
      line: (rack, values) => `Ton chevalet : ${code(rack)} (valeurs ${values.join(' ')})`,
      label: (rack) => `Ton chevalet : ${rack}`,
      empty: 'Ton chevalet est vide.',
    },
    replies: {
      inThread: (link) =>
        `Ta partie est dans ${link}.\nDiscord archive un fil après une semaine de calme. Tout message le réveille, et le jeu continue.`,
      boardFirst: 'La partie a avancé. Regarde le nouveau plateau, puis appuie sur Jouer.',
      formTooLate: `J’ai été trop lent à ouvrir le formulaire. Appuie à nouveau, ou utilise ${code('/jouer')}.`,
      preparingList:
        'Je prépare une liste de mots. La première fois, cela prend jusqu’à une minute ; la réponse s’affichera ici.',
      cancelled: 'Annulé. Rien n’a changé.',
      done: 'C’est fait.',
    },
    buttons: {
      cancel: 'Annuler',
      confirm: 'Confirmer',
      inBrowser: 'Ouvrir dans le navigateur',
      inDiscord: 'Ouvrir dans Discord',
      openBoard: 'Ouvrir le plateau',
    },
    refusals: {
      ...coreRefusals(markup),
      banned:
        'Un modérateur t’a exclu des parties de ce serveur. Parles-en à la modération si tu penses que c’est une erreur.',
      'no-threads-here': `Un fil ne s’ouvre que dans un salon textuel ou d’annonces d’un serveur. Retire ${code('fil')}, ou utilise un tel salon.`,
      'too-many-threads': `Ce serveur a autant de fils actifs que Discord le permet. Fermes-en un, ou utilise ${code('/nouvelle-partie')} sans ${code('fil')}.`,
      'thread-refused': `Discord a refusé d’ouvrir un fil ici. Ouvres-en un et utilises-y ${code('/nouvelle-partie')}, ou retire ${code('fil')}.`,
      'bot-absent': ({ invite }) =>
        `Je n’ai pas été ajouté à ce serveur : je ne peux pas y mener de partie. ${code('/score')}, ${code('/vérifier')} et ${code('/mots')} fonctionnent, et tu peux jouer avec quelqu’un en message privé. Qui gère le serveur peut m’ajouter avec ce lien : ${invite}`,
      'missing-permissions': ({ names }) =>
        `Je ne peux pas mener de partie ici sans ${list(names.map(permissionName).map(bold))}. Demande à un modérateur de l’autoriser, ou change de salon.`,
      'file-too-big': ({ megabytes }) =>
        `Ce fichier dépasse la limite de ${megabytes} Mo. Envoie le relevé ${code('.gcg')} d’une seule partie.`,
      'file-unavailable': 'Je n’ai pas pu récupérer ce fichier sur Discord. Joins-le à nouveau.',
      flooding: ({ seconds }) =>
        `Doucement : cela fait trop en une minute. Réessaie dans ${plural(seconds, 'seconde')}.`,
      unknown: `Cette commande ou ce bouton n’existe plus. ${code('/aide')} liste ce que je sais faire.`,
      failure: `Désolé, un problème est survenu de mon côté, et rien n’est confirmé. Réessaie bientôt ; si c’était un coup, regarde d’abord ${code('/plateau')}, car il a pu être enregistré.`,
    },
  };
}
