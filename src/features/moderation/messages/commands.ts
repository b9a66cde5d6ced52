import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  moderate: {
    es: {
      name: 'moderar',
      description: 'Anula una partida, o reinicia o veta a un miembro; requiere Gestionar servidor',
      options: {
        void: {
          name: 'anular',
          description: 'Quita una partida terminada del Elo y los récords',
          options: { player: ['jugador', 'Qué miembro'], game: ['partida', 'Cuál de sus partidas'] },
        },
        reset: {
          name: 'reiniciar',
          description: 'Borra el Elo, los récords, los puntos y la racha de un miembro',
          options: { player: ['jugador', 'Qué miembro'] },
        },
        ban: {
          name: 'vetar',
          description: 'Deja a un miembro fuera de las partidas y clasificaciones',
          options: { player: ['jugador', 'Qué miembro'] },
        },
        unban: {
          name: 'readmitir',
          description: 'Deja que un miembro vetado vuelva a jugar',
          options: { player: ['jugador', 'Qué miembro'] },
        },
      },
    },
    fr: {
      name: 'modérer',
      description: 'Annuler une partie, effacer un palmarès ou exclure un membre ; demande Gérer le serveur',
      options: {
        void: {
          name: 'annuler',
          description: 'Retirer une partie finie des cotes et des records',
          options: { player: ['joueur', 'Quel membre'], game: ['partie', 'Laquelle de ses parties'] },
        },
        reset: {
          name: 'effacer',
          description: 'Effacer la cote, les records, les points et la série d’un membre',
          options: { player: ['joueur', 'Quel membre'] },
        },
        ban: {
          name: 'exclure',
          description: 'Exclure un membre des parties et des classements',
          options: { player: ['joueur', 'Quel membre'] },
        },
        unban: {
          name: 'réadmettre',
          description: 'Laisser rejouer un membre exclu',
          options: { player: ['joueur', 'Quel membre'] },
        },
      },
    },
    de: {
      name: 'moderieren',
      description:
        'Eine Partie annullieren, ein Mitglied zurücksetzen oder sperren; braucht Server verwalten',
      options: {
        void: {
          name: 'annullieren',
          description: 'Eine beendete Partie aus Wertung und Rekorden nehmen',
          options: { player: ['spieler', 'Welches Mitglied'], game: ['partie', 'Welche seiner Partien'] },
        },
        reset: {
          name: 'zurücksetzen',
          description: 'Wertung, Rekorde, Punkte und Serie eines Mitglieds löschen',
          options: { player: ['spieler', 'Welches Mitglied'] },
        },
        ban: {
          name: 'sperren',
          description: 'Ein Mitglied von Partien und Ranglisten ausschließen',
          options: { player: ['spieler', 'Welches Mitglied'] },
        },
        unban: {
          name: 'entsperren',
          description: 'Ein gesperrtes Mitglied wieder spielen lassen',
          options: { player: ['spieler', 'Welches Mitglied'] },
        },
      },
    },
  },
};
