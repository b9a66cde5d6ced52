import { POINTS_A_MINUTE_OVER } from '../../../core/rules/ending.js';
import { BINGO_BONUS } from '../../../core/rules/scoring.js';
import type { Translation } from '../../../platform/locales/catalogue.js';
import { coordinate, list, plural, points, tiles } from '../../../platform/locales/fr/grammar.js';
import { choiceNames, permissionName } from '../../../platform/locales/fr/names.js';
import { playerName } from '../../../platform/locales/fr/player-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';
import type { PlayDetails } from './play-details.js';

export function french({ bold, code, relativeTime }: Markup): Translation<typeof english> {
  function play({ word, score, blanks, crossWords, ...where }: PlayDetails): string {
    const withBlanks =
      blanks.length > 0 ? `, avec ${blanks.length > 1 ? 'des jokers' : 'un joker'} pour ${list(blanks)}` : '';
    const alsoMaking = crossWords.length > 0 ? `, en formant aussi ${list(crossWords)}` : '';
    return `${bold(word)} en ${coordinate(where)} pour ${bold(points(score))}${withBlanks}${alsoMaking}.`;
  }

  return {
    board: {
      coordinate,
      directions: { across: choiceNames.across, down: choiceNames.down },
      yourTurn: (mention) => `${mention}, à toi de jouer.`,
      yourVerdict: (mention) => `${mention}, ce coup finit la partie : conteste-le ou accepte-le.`,
      yourAnswer: (mentions) =>
        `${list(mentions)} : D’accord ou Refuser ? La demande expire au prochain coup.`,
      thinking: (name) => `${bold(name)} réfléchit…`,
      over: 'La dernière partie jouée ici est finie.',
      unseen: (count, unseen) => `Lettres que tu ne vois pas (${count}) : ${unseen}`,

      bag: (count) => `${tiles(count)} dans le sac.`,
      bagEmpty: 'Le sac est vide : si tout le monde passe, la partie finit.',
      stalemateNear: '⚠️ Encore un tour de table sans points, et la partie finit.',

      away: 'absence',
      tilesLeft: (count) => `encore ${tiles(count)}`,
      clockRunning: 'pendule en marche',
      clockLeft: (time) => `${time} à la pendule`,
      clockOver: (time) => `${time} de trop`,
      resigned: 'abandon',
      outOfTime: 'temps écoulé',
      wentOut: 'a fini',
      leftWith: (left) => `reste avec ${left}`,
      overtimePenalty: (penalty) => `${penalty} pour dépassement`,

      deadline: {
        pass: (at) => `Le tour se termine ${relativeTime(at)}.`,
        resign: (at) =>
          `Le tour se termine ${relativeTime(at)}, et un troisième dépassement fait perdre la partie.`,
        accept: (at) => `Sans contestation, il sera accepté ${relativeTime(at)}.`,
      },
      overtime: (from, forfeitAt) =>
        `Dépassement (−${POINTS_A_MINUTE_OVER} par minute) ${relativeTime(from)} ; forfait ${relativeTime(forfeitAt)}.`,
      timerResting: 'Tout le monde a dépassé son temps : le chrono s’arrête jusqu’au prochain coup.',

      legend: [
        `' lettre double  " lettre triple`,
        '- mot double     = mot triple',
        'a-z joker        [ ] dernier coup',
      ],

      altEmpty: 'Un plateau de Scrabble vide.',
      altPlays: (plays) =>
        `Plateau de Scrabble, dernier coup en premier : ${plays.map((play) => `${play.word} en ${coordinate(play)}`).join(', ')}.`,
      altTrying: (word, where) => `Essai de ${word} en ${coordinate(where)}.`,
      altRack: (rack) => `Chevalet : ${rack}.`,
    },
    events: {
      playerName,
      started: (names) => `Nouvelle partie pour ${list(names.map(bold))}.`,
      play,
      played: (name, details) => `${bold(name)} a joué ${play(details)}`,
      youPlayed: (details) => `Tu as joué ${play(details)}`,
      bingo: 'Scrabble !',
      exchanged: (name, count) => `${bold(name)} a échangé ${tiles(count)}.`,
      youExchanged: (count) => `Tu as échangé ${tiles(count)}.`,
      passed: (name) => `${bold(name)} a passé.`,
      youPassed: 'Tu as passé.',
      resigned: (name) => `${bold(name)} a abandonné.`,
      youResigned: 'Tu as abandonné.',
      via: { hint: '(Avec un indice.)', 'stand-in': '(Fait en son absence.)' },

      challenged: (name) => `${bold(name)} a contesté.`,
      youChallenged: 'Tu as contesté.',
      withdrawn: (word, name, score) =>
        `Le coup ${bold(word)} n’est pas valide : il est retiré, et ${bold(name)} perd ${points(score)}.`,
      validWithBonus: (word, name, bonus) =>
        `Le coup ${bold(word)} est valide, donc ${bold(name)} gagne ${points(bonus)}.`,
      validAndTurnLost: (word) => `Le coup ${bold(word)} est valide, donc la contestation coûte le tour.`,
      accepted: (name) => `${bold(name)} a accepté le dernier coup.`,
      youAccepted: 'Tu as accepté le dernier coup.',

      away: {
        pass: (name) => `${bold(name)} n’est plus là : ses tours passent jusqu’à son retour.`,
        computer: (name) => `${bold(name)} n’est plus là : l’ordinateur joue à sa place jusqu’à son retour.`,
      },
      askedForTakeback: (name) =>
        `${bold(name)} demande à reprendre son dernier coup, et a vu les lettres piochées.`,
      askedToAllow: (name, words) =>
        `${bold(name)} demande d’admettre ${list(words.map(bold))}, que la liste ne contient pas.`,
      agreed: (name) => `${bold(name)} est d’accord.`,
      refused: (name) => `${bold(name)} a refusé.`,
      tookBack: (name) => `${bold(name)} a repris son dernier coup.`,
      allowed: (words) => `On peut maintenant jouer ${list(words.map(bold))} dans cette partie.`,
      nowPractice: 'Cette partie ne compte plus pour les statistiques.',

      back: (name) => `${bold(name)} est de retour.`,
      tookSeat: (name, former) => `${bold(name)} remplace ${bold(former)}.`,
      claimed: (name) => `${bold(name)} n’a pas joué depuis trois jours, et la victoire est réclamée.`,
      timeShort: (name) => `⏰ Le temps presse pour ${bold(name)}.`,
      timedOut: {
        accept: (name) => `${bold(name)} n’a pas contesté à temps.`,
        pass: (name) => `${bold(name)} a dépassé son temps, et perd son tour.`,
        resign: (name) => `${bold(name)} a dépassé son temps, et perd la partie.`,
      },

      wentOut: (name) => `${bold(name)} a posé toutes ses lettres, et la partie est finie.`,
      ended: {
        stalemate: 'Plus personne ne marque, donc la partie est finie.',
        resignation: 'La partie est finie.',
        abandoned: 'La partie a été arrêtée.',
      },
      finished: (name, score) => `${bold(name)} finit avec ${points(score)}.`,
      drew: (names, score) => `${list(names.map(bold))} font match nul à ${points(score)}.`,
      wonByResignation: (name) => `${bold(name)} gagne.`,
      won: (name, score) => `${bold(name)} gagne avec ${points(score)} !`,
      voided:
        'Elle a fini avant que chacun ait posé des lettres trois fois, et ne compte donc ni pour les statistiques ni pour la cote.',
      awayAtEnd: (name) =>
        `${bold(name)} n’est toujours pas là, ce qui compte comme un abandon pour sa cote.`,
      leftSeat: (name) => `${bold(name)} a perdu sa place, ce qui compte comme un abandon pour sa cote.`,
      wonOnTieBreak: (name, score) =>
        `${bold(name)} gagne avec ${points(score)}, pour avoir mené avant le décompte des chevalets !`,
    },
    turn: {
      blankTip: `Le ${bold('?')} est un joker, pour n’importe quelle lettre. Tape simplement ton mot, ou marque la lettre : ${code('[M]OT')}.`,
      savedButNotPosted: (permissions) =>
        `⚠️ C’est enregistré, mais je ne peux pas publier le plateau sans ${list(permissions.map(permissionName).map(bold))} ici.`,

      formTitle: 'Jouer un mot',
      formHelp: 'Tape le mot entier, avec les lettres du plateau. Tu verras où il se place.',
      formPlaceholder: 'MOT, ou 8H MOT',
      formPlaceholderTransposed: 'MOT, ou H8 MOT',

      points,
      playThis: 'Jouer ce coup ?',
      fitsInPlaces: (count) => `Il se place à ${plural(count, 'endroit')}. Jouer ici ?`,
      stillFits: 'La partie a avancé, et ce coup passe encore. Le jouer ?',
      onlyFits: (direction) => `Il ne se place que dans le sens ${choiceNames[direction]}. Jouer ce coup ?`,
      needsBlank: 'Il faut un joker. Jouer ce coup ?',
      whichWay: 'Il se place dans les deux sens. Lequel voulais-tu ?',
      confirmLater: (name) => `C’est à ${bold(name)} de jouer : tu ne pourras confirmer que plus tard.`,
      otherPlaces: 'Essayer ailleurs',
      place: (where, score) => `${coordinate(where)} : ${points(score)}`,

      askExchange: 'Choisis les lettres à échanger. Cela prend ton tour.',
      tilesToExchange: 'Lettres à échanger',
      blankTile: '? (joker)',
      askPass: 'Passer, et ne rien marquer ce tour-ci ?',
      askAccept: 'Accepter le dernier coup, et finir la partie ?',
      askResign: 'Abandonner cette partie ? Tu ne pourras plus la gagner ni y revenir.',
      resigned: 'Tu as abandonné.',

      hint: (score, kept) =>
        kept ? `${bold(points(score))}, garde ${kept}` : `${bold(points(score))}, ne garde rien`,
      hintKey:
        'Les meilleurs d’abord, reliquat compris. Le premier est sur le plateau ; appuie sur un coup pour le jouer.',
      hintBetterExchange: (swapped) => `Mieux encore : échange ${swapped}.`,
      hintExchange: (swapped) => `Je ne trouve aucun coup avec ces lettres. J’échangerais ${swapped}.`,
      hintPass: 'Je ne trouve aucun coup avec ces lettres. Je passerais.',
    },
    words: {
      bingo: `Scrabble : +${BINGO_BONUS}`,
      inflectionOf: (headword) => `de ${headword}`,
      modelWritten: '(rédigée par un modèle)',
    },
    buttons: {
      accept: 'Accepter',
      across: 'Horizontal',
      agree: 'D’accord',
      takeBack: 'Reprendre',
      resign: 'Abandonner',
      askToAllow: 'Demander à l’admettre',
      back: 'Me revoilà',
      challenge: 'Contester',
      down: 'Vertical',
      exchange: 'Échanger',
      hint: 'Indice',
      nudge: 'Relancer',
      pass: 'Passer',
      play: 'Jouer',
      rack: 'Chevalet',
      refuse: 'Refuser',
      rematch: 'Revanche',
      shuffle: 'Mélanger',
      takeSeat: 'Prendre cette place',
      takeSeatOf: (name) => `Prendre cette place (${name})`,
      tryAgain: 'Réessayer',
    },
    refusals: {
      'too-many-games': ({ limit }) =>
        `Ce serveur limite chaque membre à ${plural(limit, 'partie')} à la fois. Finis-en ou quittes-en une ; ${code('/parties')} liste les tiennes.`,
      offensive:
        'Ce serveur est tout public, et ce coup forme un mot qui peut choquer. Essaie un autre mot ou une autre place.',
      'no-hints': `Cette partie est sans indices. Une partie amicale ouverte avec ${code('/nouvelle-partie indices:True')} en a.`,
      'no-lookups':
        'On ne vérifie pas de mots pendant une partie avec contestation. Redemande quand elle sera finie.',
      'not-in-events':
        'Dans un événement, chacun joue sa propre partie : l’ordinateur ne remplace personne, et aucune place n’est à prendre.',
      'seat-taken': `Quelqu’un a pris ta place en ton absence. Tu peux regarder avec ${code('/plateau')}.`,
      'no-game': `Aucune partie n’est en cours ici. Lances-en une avec ${code('/nouvelle-partie')}.`,
      'not-started': `La partie n’a pas commencé. ${code('/plateau')} montre sa table, que chacun peut rejoindre et où l’hôte peut appuyer sur Commencer.`,
      'game-running': `Une partie est déjà en cours ici. ${code('/plateau')} la montre, et ses joueurs peuvent y mettre fin avec ${code('/arrêter')}. Sinon, change de salon.`,
      'lobby-open': `Une table est déjà ouverte ici. ${code('/plateau')} la montre : appuie sur Rejoindre, ou demande à son hôte de la fermer avec ${code('/arrêter')}.`,
      'no-word-finder':
        'La recherche de mots est désactivée pendant une partie sans indices. Redemande quand elle sera finie.',
      'open-rack':
        'Ces lettres ressemblent trop au tirage d’un défi ou d’un duplicate encore ouvert. Redemande quand il sera clos.',
    },
  };
}
