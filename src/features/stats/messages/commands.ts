import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  stats: {
    es: {
      name: 'estadísticas',
      description: 'Los resultados de un miembro en este servidor',
      options: {
        player: ['jugador', 'De quién; por defecto, los tuyos'],
        language: ['idioma', 'El idioma de las partidas'],
      },
    },
    fr: {
      name: 'stats',
      description: 'Le palmarès d’un membre sur ce serveur',
      options: {
        player: ['joueur', 'De qui ; le tien par défaut'],
        language: ['langue', 'La langue des parties'],
      },
    },
    de: {
      name: 'statistik',
      description: 'Die Bilanz eines Mitglieds auf diesem Server',
      options: {
        player: ['spieler', 'Wessen; sonst deine'],
        language: ['sprache', 'Die Sprache der Partien'],
      },
    },
  },
  leaderboard: {
    es: {
      name: 'clasificación',
      description: 'La clasificación y los récords de este servidor',
      options: {
        of: [
          'de',
          'Elo, reto diario o duplicada',
          { ratings: 'Elo', daily: 'reto diario', duplicate: 'duplicada' },
        ],
        month: ['mes', 'Uno de los últimos doce meses, como 2026-12'],
        language: ['idioma', 'El idioma de las partidas puntuables'],
        period: ['periodo', 'Desde siempre o este mes', { 'all-time': 'desde siempre', month: 'este mes' }],
      },
    },
    fr: {
      name: 'classement',
      description: 'Le classement et les records de ce serveur',
      options: {
        of: [
          'de',
          'Les cotes, le défi du jour ou le duplicate',
          { ratings: 'cotes', daily: 'défi du jour', duplicate: 'duplicate' },
        ],
        month: ['mois', 'Un des douze derniers mois, comme 2026-12'],
        language: ['langue', 'La langue des parties classées'],
        period: [
          'période',
          'Depuis toujours, ou ce mois-ci',
          { 'all-time': 'depuis toujours', month: 'ce mois-ci' },
        ],
      },
    },
    de: {
      name: 'rangliste',
      description: 'Rangliste und Rekorde dieses Servers',
      options: {
        of: [
          'für',
          'Wertung, Tagesrätsel oder Duplicate',
          { ratings: 'Wertung', daily: 'Tagesrätsel', duplicate: 'Duplicate' },
        ],
        month: ['monat', 'Einer der letzten zwölf Monate, etwa 2026-12'],
        language: ['sprache', 'Die Sprache der gewerteten Partien'],
        period: [
          'zeitraum',
          'Insgesamt oder dieser Monat',
          { 'all-time': 'insgesamt', month: 'dieser Monat' },
        ],
      },
    },
  },
};
