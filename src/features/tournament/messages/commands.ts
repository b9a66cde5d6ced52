import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  tournament: {
    es: {
      name: 'torneo',
      description: 'Organiza una noche de club o una liga en este canal',
      options: {
        create: {
          name: 'crear',
          description: 'Abre las inscripciones de un torneo',
          options: {
            name: ['nombre', 'Cómo se llama'],
            format: [
              'formato',
              'Suizo por defecto; en una liga todas las partidas empiezan a la vez',
              { swiss: 'suizo', 'round-robin': 'todos contra todos', league: 'liga' },
            ],
            rounds: ['rondas', 'Por defecto, las que hagan falta'],
            rules: ['reglas', 'Informal comprueba cada palabra; las otras permiten faroles e impugnaciones'],
            timer: ['tiempo', 'Por defecto, un reloj de 25 minutos; en una liga, un día por turno'],
            minutes: ['minutos', 'Por turno o en cada reloj'],
            length: ['duración', 'Una partida corta tiene menos fichas'],
            language: ['idioma', 'El idioma de las fichas y las palabras'],
            list: ['lista', 'La lista de palabras'],
            board: ['tablero', 'Mostrar el tablero como imagen o como texto'],
          },
        },
        start: { name: 'empezar', description: 'Empareja ya la próxima ronda y empieza sus partidas' },
        pairings: {
          name: 'emparejamientos',
          description: 'Quién juega contra quién, con los marcadores',
          options: { round: ['ronda', 'Qué ronda; por defecto, la última'] },
        },
        standings: { name: 'clasificación', description: 'Victorias, derrotas y diferencia de puntos' },
        add: {
          name: 'inscribir',
          description: 'Inscribe a un jugador',
          options: { player: ['jugador', 'A quién inscribir'] },
        },
        remove: {
          name: 'retirar',
          description: 'Retira a un jugador; pierde su partida en curso',
          options: { player: ['jugador', 'A quién retirar'] },
        },
        result: {
          name: 'resultado',
          description: 'Anota o corrige un resultado',
          options: {
            player: ['jugador', 'Cualquiera de los dos jugadores'],
            score: ['puntos', 'Los puntos de ese jugador'],
            'opponent-score': ['puntos-rival', 'Los puntos de su rival'],
            round: ['ronda', 'Qué ronda; por defecto, la última'],
          },
        },
        end: { name: 'terminar', description: 'Termina ya el torneo; las partidas sin acabar no cuentan' },
        export: {
          name: 'exportar',
          description: 'Un archivo de tsh, un CSV de las partidas y sus registros GCG',
        },
      },
    },
    fr: {
      name: 'tournoi',
      description: 'Organiser une soirée de club ou une ligue dans ce salon',
      options: {
        create: {
          name: 'créer',
          description: 'Ouvrir les inscriptions d’un tournoi',
          options: {
            name: ['nom', 'Son nom'],
            format: [
              'format',
              'Système suisse par défaut ; dans une ligue, toutes les parties débutent ensemble',
              { swiss: 'système suisse', 'round-robin': 'toutes rondes', league: 'ligue' },
            ],
            rounds: ['rondes', 'Par défaut, autant qu’il en faut'],
            rules: [
              'règles',
              'Amical vérifie chaque mot ; les autres permettent le bluff et la contestation',
            ],
            timer: ['chrono', 'Par défaut, une pendule de 25 minutes ; dans une ligue, un jour par tour'],
            minutes: ['minutes', 'Par tour, ou sur chaque pendule'],
            length: ['durée', 'Une partie courte a un sac réduit'],
            language: ['langue', 'La langue des lettres et des mots'],
            list: ['liste', 'La liste de mots'],
            board: ['plateau', 'Montrer le plateau en image ou en texte'],
          },
        },
        start: { name: 'lancer', description: 'Apparier la prochaine ronde et lancer ses parties' },
        pairings: {
          name: 'appariements',
          description: 'Voir qui joue contre qui, avec les scores en direct',
          options: { round: ['ronde', 'Quelle ronde ; la dernière par défaut'] },
        },
        standings: { name: 'classement', description: 'Voir les victoires, les défaites et l’écart' },
        add: {
          name: 'inscrire',
          description: 'Inscrire un joueur',
          options: { player: ['joueur', 'Qui inscrire'] },
        },
        remove: {
          name: 'retirer',
          description: 'Retirer un joueur ; sa partie en cours est perdue par forfait',
          options: { player: ['joueur', 'Qui retirer'] },
        },
        result: {
          name: 'résultat',
          description: 'Saisir ou corriger un résultat',
          options: {
            player: ['joueur', 'L’un des deux joueurs de la partie'],
            score: ['score', 'Le score de ce joueur'],
            'opponent-score': ['score-adverse', 'Le score de son adversaire'],
            round: ['ronde', 'Quelle ronde ; la dernière par défaut'],
          },
        },
        end: {
          name: 'terminer',
          description: 'Finir le tournoi maintenant ; les parties en cours ne comptent pas',
        },
        export: {
          name: 'exporter',
          description: 'Obtenir un fichier tsh, un CSV des parties et leurs fichiers GCG',
        },
      },
    },
    de: {
      name: 'turnier',
      description: 'In diesem Kanal einen Clubabend oder eine Liga veranstalten',
      options: {
        create: {
          name: 'erstellen',
          description: 'Die Anmeldung für ein Turnier öffnen',
          options: {
            name: ['name', 'Wie es heißen soll'],
            format: [
              'format',
              'Sonst Schweizer System; in einer Liga beginnen alle Partien zugleich',
              { swiss: 'Schweizer System', 'round-robin': 'jeder gegen jeden', league: 'Liga' },
            ],
            rounds: ['runden', 'Sonst so viele, wie das Feld braucht'],
            rules: ['regeln', 'Locker prüft jedes Wort; die anderen erlauben Bluffs und Anzweifeln'],
            timer: ['zeitlimit', 'Sonst eine Uhr mit 25 Minuten; in einer Liga ein Tag pro Zug'],
            minutes: ['minuten', 'Pro Zug oder auf jeder Uhr'],
            length: ['länge', 'Eine kurze Partie hat einen kleineren Beutel'],
            language: ['sprache', 'Die Sprache der Steine und Wörter'],
            list: ['liste', 'Die Wortliste'],
            board: ['brett', 'Das Brett als Bild oder als Text zeigen'],
          },
        },
        start: { name: 'starten', description: 'Die nächste Runde jetzt paaren und ihre Partien starten' },
        pairings: {
          name: 'paarungen',
          description: 'Wer gegen wen spielt, mit den aktuellen Ständen',
          options: { round: ['runde', 'Welche Runde; sonst die letzte'] },
        },
        standings: { name: 'tabelle', description: 'Siege, Niederlagen und Punktdifferenz' },
        add: {
          name: 'anmelden',
          description: 'Jemanden anmelden',
          options: { player: ['spieler', 'Wer angemeldet wird'] },
        },
        remove: {
          name: 'abmelden',
          description: 'Jemanden abmelden; die laufende Partie geht kampflos verloren',
          options: { player: ['spieler', 'Wer abgemeldet wird'] },
        },
        result: {
          name: 'ergebnis',
          description: 'Ein Ergebnis eintragen oder korrigieren',
          options: {
            player: ['spieler', 'Einer der beiden Spieler'],
            score: ['punkte', 'Die Punkte dieses Spielers'],
            'opponent-score': ['gegnerpunkte', 'Die Punkte des Gegners'],
            round: ['runde', 'Welche Runde; sonst die letzte'],
          },
        },
        end: { name: 'beenden', description: 'Das Turnier jetzt beenden; offene Partien zählen nicht' },
        export: {
          name: 'exportieren',
          description: 'Eine tsh-Datei, eine CSV der Partien und ihre GCG-Dateien',
        },
      },
    },
  },
};
