import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  settings: {
    es: {
      name: 'ajustes',
      description: 'Mira o cambia cómo se juega en este servidor; requiere Gestionar servidor',
      options: {
        board: ['tablero', 'El tablero de una partida nueva, si su anfitrión no elige'],
        rules: ['reglas', 'Las reglas de una partida nueva, si su anfitrión no elige'],
        thread: ['hilo', 'Dar un hilo a cada partida nueva, si su anfitrión no elige'],
        language: [
          'idioma',
          'El idioma de los mensajes públicos, y de una partida nueva si su anfitrión no elige',
        ],
        list: ['lista', 'La lista de palabras'],
        'daily-channel': ['canal-del-reto', 'Dónde publicar el reto diario'],
        'daily-hour': ['hora-del-reto', 'Cuándo publicar el reto diario: una hora UTC, de 0 a 23'],
        'games-per-member': [
          'partidas-por-miembro',
          'En cuántas partidas puede estar un miembro a la vez; 0 para no limitar',
        ],
        'family-friendly': ['familiar', 'Rechazar palabras ofensivas y no mostrarlas nunca en público'],
      },
    },
    fr: {
      name: 'réglages',
      description: 'Voir ou changer les réglages du serveur ; demande Gérer le serveur',
      options: {
        board: ['plateau', 'Le plateau d’une nouvelle partie, sauf choix de l’hôte'],
        rules: ['règles', 'Les règles d’une nouvelle partie, sauf choix de l’hôte'],
        thread: ['fil', 'Un fil pour chaque nouvelle partie, sauf choix de l’hôte'],
        language: ['langue', 'La langue des messages publics, et d’une nouvelle partie sauf choix de l’hôte'],
        list: ['liste', 'La liste de mots'],
        'daily-channel': ['salon-du-défi', 'Où publier le défi du jour'],
        'daily-hour': ['heure-du-défi', 'Quand publier le défi du jour : une heure UTC, de 0 à 23'],
        'games-per-member': [
          'parties-par-membre',
          'Combien de parties un membre peut jouer à la fois ; 0 pour aucune limite',
        ],
        'family-friendly': ['tout-public', 'Refuser les mots choquants, et ne jamais en montrer en public'],
      },
    },
    de: {
      name: 'einstellungen',
      description: 'Ansehen oder ändern, wie dieser Server spielt; braucht „Server verwalten“',
      options: {
        board: ['brett', 'Das Brett neuer Partien, wenn der Host nichts wählt'],
        rules: ['regeln', 'Die Regeln neuer Partien, wenn der Host nichts wählt'],
        thread: ['thread', 'Ein Thread für jede neue Partie, wenn der Host nichts wählt'],
        language: [
          'sprache',
          'Die Sprache öffentlicher Nachrichten, und neuer Partien, wenn der Host nichts wählt',
        ],
        list: ['liste', 'Die Wortliste'],
        'daily-channel': ['rätsel-kanal', 'Wo das Tagesrätsel erscheint'],
        'daily-hour': ['rätsel-stunde', 'Wann das Tagesrätsel erscheint: eine Stunde in UTC, von 0 bis 23'],
        'games-per-member': [
          'partien-pro-mitglied',
          'Wie viele Partien ein Mitglied gleichzeitig spielen darf; 0 für beliebig viele',
        ],
        'family-friendly': ['familienfreundlich', 'Anstößige Wörter ablehnen und nie öffentlich zeigen'],
      },
    },
  },
};
