import { squareName } from '../../../rules/board.js';
import { BLANK, RACK_SIZE } from '../../../rules/tiles.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames, permissionName } from './names.js';
import { list, noneOf, plural } from './grammar.js';

export function refusals({ bold, code, escape, relativeTime }: Markup): Messages['refusals'] {
  const example = `${code('8H MOT')} part à l’horizontale de la colonne H, ligne 8, et ${code('H8 MOT')} à la verticale`;

  return {
    'no-word': `Il n’y a pas de mot là-dedans. Tape un mot, avec ou sans sa case : ${example}.`,
    'only-a-notice': 'Ce n’était qu’une note, donc rien n’a été joué. Tape un mot, puis choisis sa place.',
    'bad-square': ({ text }) =>
      `${bold(text)} n’est pas une case. Les colonnes vont de A à O et les lignes de 1 à 15 : ${example}.`,
    'two-squares': 'Il y a deux cases. Indique seulement celle où commence le mot.',
    'two-directions': 'C’est à la fois horizontal et vertical. Indique un seul sens.',
    'several-words': ({ words }) =>
      `Je lis ${list(words.map(bold))} comme des mots séparés. Donne un seul mot, sans espace : ${example}.`,
    'unnamed-blank': `Indique entre crochets la lettre du joker : ${code('[M]OT')} le joue comme un M.`,
    'bad-letters': ({ text }) =>
      `Je ne peux pas lire ${bold(text)} comme un mot. N’utilise que des lettres, et ${code('[M]')} pour un joker.`,
    'no-such-letter': ({ letter }) =>
      `La lettre ${bold(letter)} n’existe pas dans le jeu de cette langue, et un joker ne peut pas la remplacer. Essaie un autre mot.`,
    'no-word-list': ({ language }) =>
      `Je n’ai pas de liste de mots en ${choiceNames[language]}. La personne qui gère ce bot peut indiquer un fichier dans ${code(`WORD_LIST_${language.toUpperCase()}`)}.${language === 'de' ? ' Il en existe une libre sur https://github.com/enz/german-wordlist' : ''}`,
    'not-one-word': ({ text }) =>
      `Je ne peux pas chercher ${bold(text)}. Donne un seul mot, tout en lettres.`,
    'bad-tiles': ({ text }) =>
      `Je ne peux pas lire ${bold(text)} comme des lettres. Tape-les ainsi : QVV, avec ? pour un joker.`,
    'all-or-letters': `Cela peut désigner toutes tes lettres, ou juste A, L et L. Tape ${code('A L L')} pour ces trois-là, ou sinon chaque lettre.`,
    'too-long': ({ limit }) =>
      `C’est trop long : la limite est de ${limit} caractères. Envoie juste le mot, et sa case s’il en a une.`,
    'bad-bonus': ({ text }) =>
      `Le mot n’a pas de lettre libre en ${bold(text)}. Donne des positions à partir de 1, ou des lettres du mot, une fois chacune.`,
    'short-bingo': `Un scrabble demande au moins ${RACK_SIZE} lettres. Retire cette option.`,

    'off-board': ({ direction, square }) =>
      `Dans le sens ${choiceNames[direction]} depuis ${squareName(square)}, le mot sort du plateau. Indique la case de sa première lettre.`,
    occupied: ({ square, held }) =>
      `Il y a déjà un ${held} en ${squareName(square)}. Tape le mot entier, depuis la case de sa première lettre.`,
    gap: ({ square }) =>
      `Il n’y a pas de lettre en ${squareName(square)}. Les points et les parenthèses désignent des lettres déjà posées ; un joker s’écrit ${code('[M]')}.`,
    'nothing-new': 'C’est déjà sur le plateau. Ajoute au moins une lettre de ton chevalet.',
    'off-centre': 'Le premier mot doit couvrir la case centrale, H8. Essaie de l’y faire commencer.',
    'one-letter': 'Un mot a au moins deux lettres. Tape-le en entier, avec les lettres déjà posées.',
    detached: 'Ce mot ne touche aucune lettre. Croise un mot du plateau, ou joue contre lui.',
    'missing-tiles': ({ tiles }) =>
      `Il te manque ${list(tiles.map((tile) => (tile === BLANK ? 'un joker' : tile)))}. Utilise les lettres de ton chevalet.`,
    'split-tile': ({ tile }) =>
      `${bold(tile)} est un seul jeton, qu’on ne peut pas former avec deux. Utilise ce jeton, ou un joker : ${code(`[${tile}]`)}.`,
    'not-words': ({ words }) =>
      `La liste de mots ne contient pas ${noneOf(words.map(bold))}. Tous les mots formés doivent y figurer : essaie un autre mot ou une autre place.`,

    'no-longer-fits': `La partie a avancé : ce coup a déjà été joué, ou ne passe plus. Rien d’autre n’a été joué. ${code('/chevalet')} montre le plateau actuel.`,
    'fits-nowhere': ({ word, nearest }) => {
      if (nearest?.refused === 'not-words')
        return `${bold(word)} ne se place nulle part. Il formerait aussi ${list(nearest.words.map(bold))}, que la liste ne contient pas. Essaie un autre mot.`;
      return nearest
        ? `${bold(word)} ne se place nulle part.`
        : `${bold(word)} ne se place nulle part : impossible de le raccorder aux lettres du plateau. Essaie un mot plus court, ou qui utilise une lettre déjà posée.`;
    },
    offensive:
      'Ce serveur est tout public, et ce coup forme un mot qui peut choquer. Essaie un autre mot ou une autre place.',

    'small-bag': ({ count }) =>
      `Il faut ${RACK_SIZE} lettres dans le sac pour échanger, et il en reste ${count}. Joue ou passe.`,
    'not-your-turn': ({ name, mayPlan }) =>
      mayPlan
        ? `Ce n’est pas ton tour : c’est à ${bold(name)} de jouer. Pour préparer ton coup, envoie le mot sans case.`
        : `Ce n’est pas ton tour : c’est à ${bold(name)} de jouer. Je te mentionnerai quand ce sera à toi.`,
    'not-playing': `Tu n’es pas dans cette partie. ${code('/plateau')} la montre, et ${code('/nouvelle-partie')} dans un autre salon lance la tienne.`,
    resigned: `Tu ne joues plus dans cette partie. Tu peux la suivre avec ${code('/plateau')}.`,
    'game-over': `Cette partie est finie. Lances-en une autre avec ${code('/nouvelle-partie')}.`,
    stale: `La partie a avancé depuis, donc rien n’a été fait. Utilise le dernier plateau, que ${code('/plateau')} montre aussi.`,
    'no-hints': `Cette partie est sans indices. Une partie amicale ouverte avec ${code('/nouvelle-partie indices:True')} en a.`,

    'no-challenges': `Cette partie vérifie chaque mot joué : il n’y a rien à contester. Vois l’option ${code('règles')} de ${code('/nouvelle-partie')}.`,
    'nothing-to-challenge':
      'Il n’y a rien à contester : tu ne peux contester que le dernier coup, avant de jouer. Joue, échange ou passe.',
    'verdict-due': `Quelqu’un a posé ses dernières lettres : il ne reste qu’à ${code('/contester')} ce coup, ou à l’accepter avec ${code('/passer')}.`,
    'no-peeking':
      'On ne vérifie pas de mots ici pendant une partie aux règles de tournoi. Redemande quand elle sera finie.',
    'needs-two': `Les règles de tournoi se jouent à deux exactement. Jouez à deux, ou ouvre une partie sans ${code('règles')}.`,
    'tournament-hints': `Les règles de tournoi interdisent les indices. Retire ${code('indices')}, ou joue une partie amicale.`,

    'nobody-to-nudge': 'Il n’y a personne à relancer : ce tour se joue tout seul dans un instant.',
    'own-turn': 'C’est à toi de jouer. Appuie sur Jouer, ou sur Chevalet pour voir tes lettres.',
    'too-soon': ({ until }) =>
      `Laisse-lui encore un peu de temps. Tu pourras le faire ${relativeTime(until)}.`,
    'timer-running': ({ until }) =>
      `Son temps court encore, et réglera ce tour ${relativeTime(until)}. D’ici là, tu ne peux que relancer.`,
    'not-away': `Aucune absence n’est notée pour toi : continue à jouer. ${code('/chevalet')} montre tes lettres.`,
    away: `Ton absence est notée. Appuie d’abord sur Me revoilà, sous le plateau ou dans ${code('/chevalet')}.`,
    'seat-not-open': `Cette place n’est plus libre : son joueur est revenu, ou quelqu’un l’a prise. ${code('/plateau')} montre où en est la partie.`,
    'had-a-seat':
      'Tu as déjà eu une place dans cette partie, et ne peux pas en prendre une autre. Laisse-la à quelqu’un d’autre.',
    'seat-taken': `Quelqu’un a pris ta place en ton absence. Tu peux regarder avec ${code('/plateau')}.`,
    'others-still-in':
      'On ne peut réclamer la victoire que s’il reste deux joueurs. Appuie sur Relancer pour continuer sans cette personne.',

    'no-game': `Aucune partie n’est en cours ici. Lances-en une avec ${code('/nouvelle-partie')}.`,
    'not-started': `La partie n’a pas commencé. ${code('/plateau')} montre sa table, que chacun peut rejoindre et où l’hôte peut appuyer sur Commencer.`,
    'game-running': `Une partie est déjà en cours ici. ${code('/plateau')} la montre, et ses joueurs peuvent y mettre fin avec ${code('/arrêter')}. Sinon, change de salon.`,
    'lobby-open': `Une table est déjà ouverte ici. ${code('/plateau')} la montre : appuie sur Rejoindre, ou demande à son hôte de la fermer avec ${code('/arrêter')}.`,
    'lobby-gone': `Cette table est fermée. ${code('/plateau')} montre ce qui se joue ici.`,
    'lobby-full': `Toutes les places sont prises ou réservées. Attends la fin de cette partie, ou utilise ${code('/nouvelle-partie')} dans un autre salon.`,
    'already-joined':
      'Tu as déjà une place dans cette partie. Attends qu’elle commence, ou appuie sur Quitter.',
    'not-joined': 'Tu n’es pas à cette table. Appuie sur Rejoindre pour prendre place.',
    'not-host': ({ name }) => `Cela revient à l’hôte, ${bold(name)}. Demande-le-lui.`,
    'too-few-seats': ({ needed }) =>
      `Cette partie demande ${needed} places, avec toi, l’ordinateur et les invités. ${code('joueurs')} va jusqu’à 4.`,
    'invited-bot': `Un bot ne peut pas prendre place. Invite une personne, ou utilise l’option ${code('ordinateur')}.`,
    'alone-here': `Personne ne peut te rejoindre en message privé. Joue en solo ou avec l’option ${code('ordinateur')}, ou lance la partie sur un serveur.`,
    'no-threads-here': `Un fil ne s’ouvre que dans un salon textuel ou d’annonces d’un serveur. Retire ${code('fil')}, ou utilise un tel salon.`,
    'too-many-threads': `Ce serveur a autant de fils actifs que Discord le permet. Fermes-en un, ou utilise ${code('/nouvelle-partie')} sans ${code('fil')}.`,
    'thread-refused': `Discord a refusé d’ouvrir un fil ici. Ouvres-en un et utilises-y ${code('/nouvelle-partie')}, ou retire ${code('fil')}.`,
    'bot-absent': ({ invite }) =>
      `Ce serveur a mes commandes, mais pas moi : je ne peux pas y publier de plateau. Qui le gère peut m’ajouter avec ce lien : ${invite}`,
    'offer-gone': `Cette offre a déjà servi, ou a expiré. ${code('/nouvelle-partie fil:True')} lance une partie dans un nouveau fil.`,
    'minutes-without-timer': `${code('minutes')} demande un chrono, et ${code('chrono')} est désactivé. Retire l’une des deux options.`,
    'missing-permissions': ({ names }) =>
      `Je ne peux pas mener de partie ici sans ${list(names.map(permissionName).map(bold))}. Demande à un modérateur de l’autoriser, ou change de salon.`,
    'already-voted': `Tu as déjà demandé l’arrêt de la partie. Elle s’arrête quand les autres acceptent ; ${code('/abandonner')} te permet de partir tout de suite.`,
    'not-yours-to-end': `Tu n’es pas dans cette partie, et ne peux donc pas l’arrêter. Demande à ses joueurs, ou à un modérateur qui ne joue pas, d’utiliser ${code('/arrêter')}.`,

    'too-many-games': ({ limit }) =>
      `Ce serveur limite chaque membre à ${plural(limit, 'partie')} à la fois. Finis-en ou quittes-en une ; ${code('/parties')} liste les tiennes.`,
    'not-a-manager': `Il faut la permission ${bold('Gérer le serveur')} pour voir ou modifier les réglages. Demande à quelqu’un qui l’a.`,
    'bad-daily-channel': ({ names }) =>
      `Je ne peux pas publier dans ce salon sans ${list(names.map(permissionName).map(bold))}, donc rien n’a changé. Autorise-le, ou choisis un autre salon.`,

    'no-puzzle': 'Je ne trouve aucun coup avec cette liste de mots. Préviens la personne qui gère ce bot.',
    'puzzle-over': `Ce défi est terminé. ${code('/défi')} montre celui du jour.`,
    'no-tries-left': 'Tu n’as plus d’essai aujourd’hui. Le prochain défi arrive à minuit UTC.',
    'already-tried': 'Tu as déjà essayé ce coup, donc il ne te coûte rien. Essaies-en un autre.',
    'nothing-to-share': `Tu n’as pas de résultat aujourd’hui. Réponds d’abord avec ${code('/défi')}.`,
    'already-shared': 'Tu as déjà partagé ce résultat. Tu pourras recommencer après un autre essai.',
    'duplicate-running': `Un duplicate est en cours ici. Rejoins-le avec ${code('/jouer')}.`,
    'no-round': `Aucun duplicate n’est en cours ici. ${code('/duplicate')} en lance un.`,
    'round-over': `Ce coup est terminé. ${code('/chevalet')} montre celui en cours.`,
    'no-preview': `Un duplicate n’a pas d’option ${code('aperçu')}. Retire-la : tu peux changer ta réponse jusqu’à la fin du coup.`,
    'not-yours-to-stop':
      'Seul son hôte ou un modérateur peut arrêter un duplicate. Il s’arrête de lui-même après deux coups sans réponse.',

    'nothing-finished': `Aucune partie n’a encore été finie ici. Redemande plus tard ; ${code('/plateau')} montre ce qui se joue.`,
    'not-your-game': `Ce n’est pas l’une de tes parties finies ici, ou elle n’est plus conservée. Choisis dans la liste que propose ${code('partie')}.`,
    'game-or-file': `Donne ${code('partie')} ou ${code('fichier')}, pas les deux.`,
    'file-too-big': ({ megabytes }) =>
      `Ce fichier dépasse la limite de ${megabytes} Mo. Envoie le relevé ${code('.gcg')} d’une seule partie.`,
    'file-unavailable': 'Je n’ai pas pu récupérer ce fichier sur Discord. Joins-le à nouveau.',
    'bad-record': ({ cause }) =>
      `Je ne peux pas lire ce fichier comme un relevé ${code('.gcg')}. ${escape(cause)}`,
    'long-record': ({ limit }) =>
      `Ce relevé compte plus de ${limit} tours, ce qui est trop pour une analyse. Envoie celui d’une seule partie.`,
    'file-gone': `Je n’ai plus ce fichier. Renvoie-le avec ${code('/analyse')}.`,
    'bad-anagram': ({ letters, blanks }) =>
      `Donne de 2 à ${letters} lettres, dont au plus ${blanks} jokers (?). Ou donne ${code('2')} pour les mots de deux lettres.`,
    'no-word-finder':
      'Je ne cherche pas de mots ici pendant une partie sans indices. Redemande quand elle sera finie.',
    'open-rack':
      'Ces lettres ressemblent trop au tirage d’un défi ou d’un duplicate encore ouvert. Redemande quand il sera clos.',

    flooding: ({ seconds }) =>
      `Doucement : cela fait trop en une minute. Réessaie dans ${plural(seconds, 'seconde')}.`,
    unknown: `Je ne connais pas cela. ${code('/aide')} liste ce que je sais faire.`,
    unreadable:
      'Ce qui est enregistré ici est illisible. Je n’y ai pas touché : préviens la personne qui gère ce bot.',
    failure: `Désolé, un problème est survenu de mon côté, et rien n’est confirmé. Réessaie bientôt ; si c’était un coup, regarde d’abord ${code('/plateau')}, car il a pu être enregistré.`,
  };
}
