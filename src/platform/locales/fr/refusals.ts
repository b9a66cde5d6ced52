import { squareName } from '../../../core/rules/board.js';
import { RACK_SIZE } from '../../../core/rules/tiles.js';
import { BLANK } from '../../../core/tilesets/tile-set.js';
import { listName } from '../list-name.js';
import { languageName } from '../locale.js';
import type { Markup } from '../markup.js';
import type { CoreRefusalMessages } from '../refusals.js';
import { list, noneOf } from './grammar.js';
import { choiceNames } from './names.js';
import { playerName } from './player-name.js';

export function coreRefusals({ bold, code, escape, relativeTime }: Markup): CoreRefusalMessages {
  const example = (transposed?: boolean): string =>
    transposed
      ? `${code('H8 MOT')} part à l’horizontale de la ligne H, colonne 8, et ${code('8H MOT')} à la verticale`
      : `${code('8H MOT')} part à l’horizontale de la colonne H, ligne 8, et ${code('H8 MOT')} à la verticale`;

  const named = (list?: string): string => (list ? ` « ${escape(listName('fr', list))} »` : '');

  return {
    'no-word': ({ transposed }) =>
      `Il n’y a pas de mot là-dedans. Tape un mot, avec ou sans sa case : ${example(transposed)}.`,
    'only-a-notice':
      'Cette suggestion n’est pas un coup, donc rien n’a été joué. Tape un mot, puis choisis sa place.',
    'bad-square': ({ text, transposed }) =>
      `${bold(text)} n’est pas une case. ${transposed ? 'Les lignes vont de A à O et les colonnes de 1 à 15' : 'Les colonnes vont de A à O et les lignes de 1 à 15'} : ${example(transposed)}.`,
    'two-squares': 'Il y a deux cases. Indique seulement celle où commence le mot.',
    'two-directions': 'C’est à la fois horizontal et vertical. Indique un seul sens.',
    'several-words': ({ words, transposed }) =>
      `Je lis ${list(words.map(bold))} comme des mots séparés. Donne un seul mot, sans espace : ${example(transposed)}.`,
    'unnamed-blank': `Indique entre crochets la lettre du joker : ${code('[M]OT')} le joue comme un M.`,
    'bad-letters': ({ text }) =>
      `Je ne peux pas lire ${bold(text)} comme un mot. N’utilise que des lettres, et ${code('[M]')} pour un joker.`,
    'no-such-letter': ({ letter }) =>
      `La lettre ${bold(letter)} n’existe pas dans le jeu de cette langue, et un joker ne peut pas la remplacer. Essaie un autre mot.`,
    'no-such-list': ({ language, name, names }) =>
      `Je n’ai pas de liste de mots en ${languageName('fr', language)} nommée ${bold(name)}. Choisis ${names.map(bold).join(' ou ')}.`,
    'list-unavailable': ({ name }) =>
      `Je ne peux pas charger la liste de mots ${bold(name)} pour le moment. Réessaie dans un instant et, si cela dure, préviens la personne qui gère ce bot.`,
    'no-word-list': ({ language }) =>
      `Je n’ai pas de liste de mots en ${languageName('fr', language)}. La personne qui gère ce bot peut indiquer un fichier dans ${code(`WORD_LIST_${language.toUpperCase()}`)}.${language === 'de' ? ' Il en existe une libre sur https://github.com/enz/german-wordlist' : ''}`,
    'ambiguous-dot': `Le point de ${code('l.l')} peut désigner la lettre L·L ou une lettre déjà posée. Tape ${code('l-l')} pour L·L, ou l’autre lettre à la place du point.`,
    'other-language': ({ letters, languages }) => {
      const names = languages.map((language) => `${languageName('fr', language)} (${code(language)})`);
      return `Ce jeu n’a pas de ${letters.map(bold).join(' ni de ')}. Pour compter ce mot, choisis la langue ${names.join(' ou ')}.`;
    },
    'not-one-word': ({ text }) => `Je ne peux pas chercher ${bold(text)}. Donne des mots tout en lettres.`,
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
    'not-words': ({ words, list: name }) =>
      `La liste de mots ne contient pas ${noneOf(words.map(bold))}. Tous les mots formés doivent figurer dans la liste${named(name)} : essaie un autre mot ou une autre place.`,
    'no-longer-fits': `La partie a avancé : ce coup a déjà été joué, ou ne passe plus. Rien d’autre n’a été joué. ${code('/chevalet')} montre le plateau actuel.`,
    'fits-nowhere': ({ word, nearest }) => {
      if (nearest?.refused === 'not-words')
        return `${bold(word)} ne se place nulle part. Il formerait aussi ${list(nearest.words.map(bold))}, que la liste${named(nearest.list)} ne contient pas. Essaie un autre mot.`;
      return nearest
        ? `${bold(word)} ne se place nulle part.`
        : `${bold(word)} ne se place nulle part : impossible de le raccorder aux lettres du plateau. Essaie un mot plus court, ou qui utilise une lettre déjà posée.`;
    },
    'small-bag': ({ count, limitsExchange }) => {
      if (!limitsExchange)
        return `Il faut ${RACK_SIZE} lettres dans le sac pour échanger, et il en reste ${count}. Joue ou passe.`;
      return count === 0
        ? 'Le sac est vide, donc il n’y a rien à échanger. Joue ou passe.'
        : `Tu ne peux pas échanger plus de lettres qu’il n’en reste dans le sac (${count}). Échanges-en moins, joue ou passe.`;
    },
    'not-your-turn': ({ mayPlan, ...mover }) =>
      mayPlan
        ? `Ce n’est pas ton tour : c’est à ${bold(playerName(mover))} de jouer. Pour préparer ton coup, envoie le mot sans case.`
        : `Ce n’est pas ton tour : c’est à ${bold(playerName(mover))} de jouer. Je te mentionnerai quand ce sera à toi.`,
    'not-playing': `Tu n’es pas dans cette partie. ${code('/plateau')} la montre, et ${code('/nouvelle-partie')} dans un autre salon lance la tienne.`,
    resigned: `Tu ne joues plus dans cette partie. Tu peux la suivre avec ${code('/plateau')}.`,
    'game-over': `Cette partie est finie. Lances-en une autre avec ${code('/nouvelle-partie')}.`,
    stale: `La partie a avancé depuis, donc rien n’a été fait. Utilise le dernier plateau, que ${code('/plateau')} montre aussi.`,
    'no-challenges': `Cette partie vérifie chaque mot joué : il n’y a rien à contester. Vois l’option ${code('règles')} de ${code('/nouvelle-partie')}.`,
    'nothing-to-challenge':
      'Il n’y a rien à contester : tu ne peux contester que le dernier coup, avant de jouer. Joue, échange ou passe.',
    'verdict-due': `Quelqu’un a posé ses dernières lettres : il ne reste qu’à ${code('/contester')} ce coup, ou à l’accepter avec ${code('/passer')}.`,
    'needs-two': `Les règles avec contestation se jouent à deux exactement. Jouez à deux, ou ouvre une partie sans ${code('règles')}.`,
    'nobody-to-nudge': 'Il n’y a personne à relancer : le bot va jouer ce tour dans un instant.',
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
    'others-still-in':
      'On ne peut réclamer la victoire que s’il reste deux joueurs. Appuie sur Relancer pour continuer sans cette personne.',
    'lobby-full': `Toutes les places sont prises ou réservées. Attends la fin de cette partie, ou utilise ${code('/nouvelle-partie')} dans un autre salon.`,
    'already-joined':
      'Tu as déjà une place dans cette partie. Attends qu’elle commence, ou appuie sur Quitter.',
    'nobody-accepted': `Ton invitation a été déclinée : tu jouerais en solo. Ajoute un ordinateur, attends quelqu’un, ou ferme la table avec ${code('/arrêter')}.`,
    'not-invited': 'Tu n’as pas d’invitation à décliner. Si tu as une place, Quitter la libère.',
    'not-joined': 'Tu n’es pas à cette table. Appuie sur Rejoindre pour prendre place.',
    'not-host': ({ name }) => `Cela revient à l’hôte, ${bold(name)}. Demande-le-lui.`,
    'too-few-seats': ({ needed }) =>
      `Cette partie demande ${needed} places, avec toi, l’ordinateur et les invités. ${code('joueurs')} va jusqu’à 4.`,
  };
}
