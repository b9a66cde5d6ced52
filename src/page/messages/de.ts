import type { Translation } from '../../platform/locales/catalogue.js';
import { list, points, tiles } from '../../platform/locales/de/grammar.js';
import type { Markup } from '../../platform/locales/markup.js';
import type { english } from './en.js';

export function german({ bold, code }: Markup): Translation<typeof english> {
  const link = code('/brett ansicht:Web');
  const misconfigured = {
    title: 'Das Brett konnte sich nicht verbinden',
    advice: `Wenn das öfter passiert, sag denen Bescheid, die diesen Bot betreiben. ${code('/legen')} geht in Discord weiterhin.`,
  };

  return {
    page: {
      title: 'Tripleword',
      titleOnTurn: '● Du bist dran · Tripleword',
      connecting: 'Das Brett wird geöffnet…',
      reconnecting: 'Verbinde neu… Deine Steine bleiben liegen.',
      close: 'Schließen',
      retry: 'Noch einmal',
      recall: 'Zurück',
      playFor: (score) => `Legen ${score}`,
      exchange: (count) => (count === 0 ? 'Tauschen' : `${tiles(count)} tauschen`),
      nextGame: 'Nächste Partie',
      rematch: {
        offered: (name) => `${bold(name)} möchte eine Revanche.`,
        decline: 'Ablehnen',
        off: 'Die nächste Partie fällt aus. Starte eine neue in Discord.',
      },
      askChallenge: {
        double:
          'Ist ein Wort des letzten Zugs ungültig, wird er zurückgenommen. Sind alle gültig, setzt du aus.',
        fivePoint:
          'Ist ein Wort des letzten Zugs ungültig, wird er zurückgenommen. Sind alle gültig, bringt er 5 Punkte mehr.',
      },

      noGame: {
        title: 'Hier läuft noch keine Partie',
        advice: `Starte in Discord eine mit ${code('/neue-partie')}, dann erscheint sie hier.`,
      },
      denials: {
        expired: {
          title: 'Dieser Link ist benutzt oder abgelaufen',
          advice: `Ein Link gilt einmal. Für einen neuen drück in Discord „Brett öffnen“ oder gib ${link} ein.`,
        },
        unconfirmed: {
          title: 'Discord hat dich nicht angemeldet',
          advice: `Das Brett braucht deine Erlaubnis, um zu wissen, wer du bist. Du kannst auch im Browser spielen: ${link} gibt dir einen Link.`,
        },
        replaced: {
          title: 'Dieses Brett ist woanders offen',
          advice: 'Du hast zu viele Bretter offen, also wurde das älteste geschlossen.',
        },
        'too-many': {
          title: 'Das Brett ist ausgelastet',
          advice: 'Warte eine Minute und versuch es noch einmal.',
        },
        unavailable: {
          title: 'Das Brett ist nicht erreichbar',
          advice: 'Prüf deine Verbindung und versuch es gleich noch einmal.',
        },
        malformed: misconfigured,
        'foreign-origin': misconfigured,
        'wrong-shard': misconfigured,
      },
      refusals: {
        gap: (square) => `Auf ${square} ist eine Lücke. Das Wort muss durchgehen.`,
        'not-words': (words, name = 'Die Wortliste') => `${name} kennt ${list(words.map(bold))} nicht.`,
        'verdict-due': 'Jemand hat ausgemacht: Zweifle den Zug an oder nimm ihn an.',
        'not-in-line': 'Leg deine Steine in eine Zeile oder Spalte.',
        'one-letter': 'Ein Wort braucht mindestens zwei Buchstaben.',
        'nothing-new': 'Leg zuerst Steine auf das Brett.',
        'off-centre': 'Das erste Wort muss den Stern in der Mitte bedecken.',
        away: 'Du giltst als abwesend. Drück zuerst „Bin zurück“.',
        stale: 'Die Partie ging gerade weiter, nichts ist passiert. Versuch es neu.',
        offline: 'Die Verbindung brach vor der Bestätigung ab. Versuch es neu.',
      },

      board: {
        label: 'Brett',
        premiumLabels: { DL: '2B', TL: '3B', DW: '2W', TW: '3W' },
        premiums: {
          DL: 'Doppelter Buchstabenwert.',
          TL: 'Dreifacher Buchstabenwert.',
          DW: 'Doppelter Wortwert.',
          TW: 'Dreifacher Wortwert.',
        },
        drafted: 'Noch nicht gespielt.',
        latest: 'Letzter Zug.',
        arrow: { across: 'Waagerecht.', down: 'Senkrecht.' },
      },
      tiles: {
        rack: 'Deine Bank',
        letter: (letter, value) => `${letter}, ${points(value)}.`,
        blank: 'Blanko.',
        blankAs: (letter) => `${letter}, Blanko.`,
        chooseLetter: 'Wofür steht der Blanko?',
        takeBack: 'Zurück auf die Bank',
      },
      typedMove: {
        title: 'Zug eingeben',
        label: (across, down) =>
          `Nenne Feld und Wort. ${code(`${across} TOR`)} läuft waagerecht, ${code(`${down} TOR`)} senkrecht, und ${code('[T]OR')} nutzt einen Blanko.`,
        needsSquare: `Nenne auch das Feld, auf dem das Wort beginnt, etwa ${code('8H TOR')}.`,
        submit: 'Steine auslegen',
      },
      status: {
        ownTurn: 'Du bist dran.',
        turnOf: (name) => `${bold(name)} ist am Zug.`,
        howToOpen: 'Zieh Steine zum Stern oder tippe auf ein Feld, dann auf Steine.',
        howToPlace: 'Zieh Steine aufs Brett oder tippe auf ein Feld, dann auf Steine.',
        mayPlan: 'Du kannst schon planen.',
        verdictDue: 'Der Zug macht aus: Zweifle ihn an oder nimm ihn an.',
        nudged: (name) => `Du hast ${bold(name)} in Discord angestupst.`,
        watching: 'Du schaust zu.',
        away: 'Du giltst als abwesend.',
        bingo: 'Bingo',
      },
      scores: {
        title: 'Punkte',
        own: (name) => `${name} (du)`,
        winner: 'Sieg',
        tilesLeft: tiles,
        tally: 'Endabrechnung',
      },
      moves: { title: 'Züge', latest: 'Letzte Züge' },
      unseen: {
        title: 'Verdeckte Steine',
        open: (inBag) => `${inBag} im Beutel. Verdeckte Steine zeigen.`,
        summary: (inBag, onRacks) => `${inBag} im Beutel und ${onRacks} auf den Bänken.`,
      },
      hints: {
        title: 'Tipps',
        advice: 'Die besten zuerst, Restbank eingerechnet. Tippe zum Probieren.',
        keeps: (kept) => (kept ? `Behält ${kept}` : 'Nutzt alle Steine'),
      },
      menu: {
        title: 'Menü',
        resign: 'Aufgeben',
        theme: 'Design',
        themes: { system: 'Automatisch', light: 'Hell', dark: 'Dunkel' },
      },
      help: {
        title: 'Hilfe',
        licences: 'Open-Source-Lizenzen',
        topics: { drag: 'Ziehen', tap: 'Tippen', keyboard: 'Tastatur', premiums: 'Prämienfelder' },
        drag: 'Zieh einen Stein auf ein Feld, zum Vertauschen auf einen anderen von dir oder zum Sortieren die Bank entlang.',
        tap: 'Tippe für einen Pfeil auf ein Feld, zum Drehen noch einmal, dann auf deine Steine. Tippe auf einen gelegten Stein, um ihn zurückzunehmen.',
        keyboard:
          'Die Pfeiltasten bewegen, die Leertaste dreht, Buchstaben legen Steine, mit Umschalt einen Blanko. Die Rücktaste nimmt einen zurück, Esc alle, und Enter spielt. Mit dem Schrägstrich gibst du einen ganzen Zug ein, etwa 8H TOR.',
        premiums:
          '2B und 3B verdoppeln und verdreifachen einen Buchstaben. 2W und der Stern verdoppeln ein Wort, 3W verdreifacht es.',
      },
      lobby: {
        free: 'Freier Platz',
        kept: 'Für einen Gast reserviert',
        declined: 'Ein Gast hat abgelehnt.',
        keptForYou: 'Für dich reserviert',
        levels: {
          beginner: 'Anfänger',
          casual: 'Locker',
          strong: 'Stark',
          expert: 'Experte',
          champion: 'Champion',
        },
      },
    },
  };
}
