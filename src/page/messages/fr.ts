import type { Translation } from '../../platform/locales/catalogue.js';
import { noneOf, points, tiles } from '../../platform/locales/fr/grammar.js';
import type { Markup } from '../../platform/locales/markup.js';
import type { english } from './en.js';

export function french({ bold, code }: Markup): Translation<typeof english> {
  const link = code('/plateau style:web');
  const misconfigured = {
    title: 'Le plateau n’a pas pu se connecter',
    advice: `Si cela se répète, préviens la personne qui gère ce bot. ${code('/jouer')} marche toujours dans Discord.`,
  };

  return {
    page: {
      title: 'Tripleword',
      titleOnTurn: '● À toi · Tripleword',
      connecting: 'Ouverture du plateau…',
      reconnecting: 'Reconnexion… Tes lettres restent en place.',
      close: 'Fermer',
      retry: 'Réessayer',
      recall: 'Rappeler',
      playFor: (score) => `Jouer ${score}`,
      exchange: (count) => (count === 0 ? 'Échanger' : `Échanger ${tiles(count)}`),
      nextGame: 'Partie suivante',
      rematch: {
        offered: (name) => `${bold(name)} propose une revanche.`,
        decline: 'Refuser',
        off: 'La prochaine partie est annulée. Lances-en une dans Discord.',
      },
      askChallenge: {
        double:
          'Si un mot du dernier coup n’est pas valide, le coup est retiré. Si tous le sont, tu perds ce tour.',
        fivePoint:
          'Si un mot du dernier coup n’est pas valide, le coup est retiré. Si tous le sont, il gagne 5 points.',
      },

      noGame: {
        title: 'Pas encore de partie ici',
        advice: `Lances-en une dans Discord avec ${code('/nouvelle-partie')}, et elle paraîtra ici.`,
      },
      denials: {
        expired: {
          title: 'Ce lien a déjà servi ou a expiré',
          advice: `Un lien ne sert qu’une fois. Pour un autre, appuie sur Ouvrir le plateau dans Discord, ou tape ${link}.`,
        },
        unconfirmed: {
          title: 'Discord n’a pas ouvert ta session',
          advice: `Le plateau a besoin de ton accord pour savoir qui tu es. Tu peux aussi jouer dans un navigateur : tape ${link} pour un lien.`,
        },
        replaced: {
          title: 'Ce plateau est ouvert ailleurs',
          advice: 'Tu as trop de plateaux ouverts : le plus ancien s’est fermé.',
        },
        'too-many': { title: 'Le plateau est surchargé', advice: 'Attends une minute, puis réessaie.' },
        unavailable: {
          title: 'Le plateau est injoignable',
          advice: 'Vérifie ta connexion, et réessaie dans un instant.',
        },
        malformed: misconfigured,
        'foreign-origin': misconfigured,
        'wrong-shard': misconfigured,
      },
      refusals: {
        gap: (square) => `Il y a un trou en ${square}. Les lettres doivent se suivre.`,
        'not-words': (words, name = 'La liste') => `${name} ne contient pas ${noneOf(words.map(bold))}.`,
        'verdict-due': 'Quelqu’un a fini : il ne reste qu’à contester ou accepter ce coup.',
        'not-in-line': 'Aligne tes lettres sur une ligne ou une colonne.',
        'one-letter': 'Un mot a au moins deux lettres.',
        'nothing-new': 'Pose d’abord des lettres sur le plateau.',
        'off-centre': 'Le premier mot doit couvrir l’étoile centrale.',
        away: 'Ton absence est notée. Appuie d’abord sur Me revoilà.',
        stale: 'La partie vient d’avancer : rien n’a été fait. Regarde, puis réessaie.',
        offline: 'La connexion a coupé avant la confirmation. Réessaie.',
      },

      board: {
        label: 'Plateau',
        premiumLabels: { DL: 'LD', TL: 'LT', DW: 'MD', TW: 'MT' },
        premiums: {
          DL: 'Lettre compte double.',
          TL: 'Lettre compte triple.',
          DW: 'Mot compte double.',
          TW: 'Mot compte triple.',
        },
        drafted: 'Pas encore joué.',
        latest: 'Dernier coup.',
        arrow: { across: 'À l’horizontale.', down: 'À la verticale.' },
      },
      tiles: {
        rack: 'Ton chevalet',
        letter: (letter, value) => `${letter}, ${points(value)}.`,
        blank: 'Joker.',
        blankAs: (letter) => `${letter}, joker.`,
        chooseLetter: 'Quelle lettre pour le joker ?',
        takeBack: 'Le remettre sur le chevalet',
      },
      typedMove: {
        title: 'Taper un coup',
        label: (across, down) =>
          `Donne la case et le mot. ${code(`${across} MOT`)} est horizontal, ${code(`${down} MOT`)} vertical, et ${code('[M]OT')} utilise un joker.`,
        needsSquare: `Donne aussi la case où commence le mot, comme dans ${code('8H MOT')}.`,
        submit: 'Poser les lettres',
      },
      status: {
        ownTurn: 'À toi de jouer.',
        turnOf: (name) => `À ${bold(name)} de jouer.`,
        howToOpen: 'Glisse des lettres sur l’étoile, ou touche une case puis tes lettres.',
        howToPlace: 'Glisse des lettres sur le plateau, ou touche une case puis tes lettres.',
        mayPlan: 'Tu peux préparer ton coup.',
        verdictDue: 'Ce coup finit la partie : conteste-le ou accepte-le.',
        nudged: (name) => `Tu as relancé ${bold(name)} dans Discord.`,
        watching: 'Tu regardes.',
        away: 'Ton absence est notée.',
        bingo: 'Scrabble',
      },
      scores: {
        title: 'Scores',
        own: (name) => `${name} (toi)`,
        winner: 'victoire',
        tilesLeft: tiles,
        tally: 'Décompte final',
      },
      moves: { title: 'Coups', latest: 'Derniers coups' },
      unseen: {
        title: 'Lettres restantes',
        open: (inBag) => `${inBag} dans le sac. Voir les lettres restantes.`,
        summary: (inBag, onRacks) => `${inBag} dans le sac, et ${onRacks} sur les chevalets.`,
      },
      hints: {
        title: 'Indices',
        advice: 'Les meilleurs d’abord, reliquat compris. Touche pour essayer.',
        keeps: (kept) => (kept ? `Garde ${kept}` : 'Pose toutes les lettres'),
      },
      menu: {
        title: 'Menu',
        resign: 'Abandonner',
        theme: 'Thème',
        themes: { system: 'Automatique', light: 'Clair', dark: 'Sombre' },
      },
      help: {
        title: 'Aide',
        licences: 'Licences des logiciels libres',
        topics: { drag: 'Glisser', tap: 'Toucher', keyboard: 'Clavier', premiums: 'Cases bonus' },
        drag: 'Glisse une lettre sur une case, sur une autre des tiennes pour les permuter, ou le long du chevalet pour le ranger.',
        tap: 'Touche une case pour y mettre une flèche, encore pour la tourner, puis tes lettres. Touche une lettre posée pour la reprendre.',
        keyboard:
          'Les flèches déplacent, Espace tourne, et les lettres se posent, avec Maj pour un joker. Retour arrière en reprend une, Échap toutes, et Entrée joue. La barre oblique permet de taper un coup entier, comme 8H MOT.',
        premiums:
          'LD et LT doublent et triplent une lettre. MD et l’étoile doublent un mot, et MT le triple.',
      },
      lobby: {
        free: 'Place libre',
        kept: 'Réservée à un invité',
        declined: 'Un invité a refusé la partie.',
        keptForYou: 'Réservée pour toi',
        levels: {
          beginner: 'Débutant',
          casual: 'Amical',
          strong: 'Fort',
          expert: 'Expert',
          champion: 'Champion',
        },
      },
    },
  };
}
