import { squareName } from '../../../rules/board.js';
import { BLANK, RACK_SIZE } from '../../../rules/tiles.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames, permissionName } from './names.js';
import { list, plural } from './grammar.js';

export function refusals({ bold, code, escape, relativeTime }: Markup): Messages['refusals'] {
  const example = `${code('8H TOR')} läuft waagerecht ab Spalte H, Zeile 8, und ${code('H8 TOR')} senkrecht`;

  return {
    'no-word': `Darin steht kein Wort. Gib eines ein, mit oder ohne Feld: ${example}.`,
    'only-a-notice':
      'Das war nur ein Hinweis, also wurde nichts gelegt. Gib ein Wort ein und wähle dann den Platz.',
    'bad-square': ({ text }) =>
      `${bold(text)} ist kein Feld. Die Spalten gehen von A bis O, die Zeilen von 1 bis 15: ${example}.`,
    'two-squares': 'Das sind zwei Felder. Nenne nur das, auf dem das Wort beginnt.',
    'two-directions': 'Das ist waagerecht und senkrecht zugleich. Nenne nur eine Richtung.',
    'several-words': ({ words }) =>
      `Ich lese ${list(words.map(bold))} als einzelne Wörter. Gib nur eines ein, ohne Leerzeichen: ${example}.`,
    'unnamed-blank': `Nenne den Buchstaben des Blankos in eckigen Klammern: ${code('[T]OR')} legt ihn als T.`,
    'bad-letters': ({ text }) =>
      `Ich kann ${bold(text)} nicht als Wort lesen. Nimm nur Buchstaben, und ${code('[T]')} für einen Blanko.`,
    'no-such-letter': ({ letter }) =>
      `In dieser Sprache gibt es keinen Stein ${bold(letter)}, und kein Blanko kann dafür stehen. Versuch ein anderes Wort.`,
    'no-word-list': ({ language }) =>
      `Ich habe keine Wortliste für ${choiceNames[language]}. Wer diesen Bot betreibt, kann mit ${code(`WORD_LIST_${language.toUpperCase()}`)} eine Datei angeben.${language === 'de' ? ' Eine freie gibt es unter https://github.com/enz/german-wordlist' : ''}`,
    'not-one-word': ({ text }) =>
      `Ich kann ${bold(text)} nicht nachschlagen. Gib ein einzelnes Wort ein, nur aus Buchstaben.`,
    'bad-tiles': ({ text }) =>
      `Ich kann ${bold(text)} nicht als Steine lesen. Gib ihre Buchstaben ein, etwa QVV, mit ? für einen Blanko.`,
    'all-or-letters': `Das können alle deine Steine sein oder nur A, L und L. Gib ${code('A L L')} für diese drei ein, sonst jeden Stein einzeln.`,
    'too-long': ({ limit }) =>
      `Das ist zu lang: Erlaubt sind ${limit} Zeichen. Schick nur das Wort und, wenn du willst, sein Feld.`,
    'bad-bonus': ({ text }) =>
      `Das Wort hat bei ${bold(text)} keinen freien Stein. Nenne Positionen ab 1 oder Buchstaben des Wortes, jeweils einmal.`,
    'short-bingo': `Ein Bingo braucht mindestens ${RACK_SIZE} Buchstaben. Lass die Option weg.`,

    'off-board': ({ direction, square }) =>
      `Von ${squareName(square)} aus ragt das ${choiceNames[direction]} über das Brett hinaus. Nenne das Feld des ersten Buchstabens.`,
    occupied: ({ square, held }) =>
      `Auf ${squareName(square)} liegt schon ein ${held}. Gib das ganze Wort ein, ab dem Feld seines ersten Buchstabens.`,
    gap: ({ square }) =>
      `Auf ${squareName(square)} liegt kein Stein. Punkte und runde Klammern stehen für Steine, die schon liegen; ein Blanko ist ${code('[T]')}.`,
    'nothing-new': 'Das liegt schon auf dem Brett. Leg mindestens einen Stein von deiner Bank dazu.',
    'off-centre': 'Das erste Wort muss das Mittelfeld H8 bedecken. Lass es doch dort beginnen.',
    'one-letter':
      'Ein Wort braucht mindestens zwei Buchstaben. Gib es ganz ein, samt denen, die schon liegen.',
    detached: 'Das berührt keinen Stein. Leg durch ein Wort auf dem Brett oder daran an.',
    'missing-tiles': ({ tiles }) =>
      `Dafür brauchst du noch ${list(tiles.map((tile) => (tile === BLANK ? 'einen Blanko' : tile)))}. Nimm die Steine auf deiner Bank.`,
    'split-tile': ({ tile }) =>
      `${bold(tile)} ist ein Stein und darf nicht aus zweien gebildet werden. Nimm diesen Stein oder einen Blanko: ${code(`[${tile}]`)}.`,
    'not-words': ({ words }) =>
      `Die Wortliste kennt ${list(words.map(bold))} nicht. Jedes Wort eines Zugs muss darin stehen, also versuch ein anderes Wort oder einen anderen Platz.`,

    'no-longer-fits': `Die Partie ist weitergegangen, und der Zug ist schon gelegt oder passt nicht mehr. Sonst wurde nichts gelegt. ${code('/bank')} zeigt das aktuelle Brett.`,
    'fits-nowhere': ({ word, nearest }) => {
      if (nearest?.refused === 'not-words')
        return `${bold(word)} passt nirgends. Es ergäbe auch ${list(nearest.words.map(bold))}, was nicht in der Wortliste steht. Versuch ein anderes Wort.`;
      return nearest
        ? `${bold(word)} passt nirgends.`
        : `${bold(word)} passt nirgends: Es lässt sich nicht an die Steine auf dem Brett anlegen. Versuch ein kürzeres Wort oder eines mit einem Buchstaben, der schon liegt.`;
    },
    offensive:
      'Dieser Server ist familienfreundlich, und das ergibt ein anstößiges Wort. Versuch ein anderes Wort oder einen anderen Platz.',

    'small-bag': ({ count }) =>
      `Zum Tauschen müssen ${RACK_SIZE} Steine im Beutel sein, er enthält aber nur ${count}. Leg ein Wort oder passe.`,
    'not-your-turn': ({ name, mayPlan }) =>
      mayPlan
        ? `Du bist nicht dran: ${bold(name)} ist am Zug. Zum Vorausplanen schick das Wort ohne Feld.`
        : `Du bist nicht dran: ${bold(name)} ist am Zug. Ich erwähne dich, wenn es so weit ist.`,
    'not-playing': `Du spielst hier nicht mit. ${code('/brett')} zeigt die Partie, und ${code('/neue-partie')} in einem anderen Kanal startet deine eigene.`,
    resigned: `Du spielst in dieser Partie nicht mehr mit. Mit ${code('/brett')} kannst du zuschauen.`,
    'game-over': `Diese Partie ist vorbei. Starte mit ${code('/neue-partie')} eine neue.`,
    stale: `Die Partie ist inzwischen weitergegangen, also ist nichts passiert. Nimm das neueste Brett, das auch ${code('/brett')} zeigt.`,
    'no-hints': `In dieser Partie gibt es keine Tipps. Eine lockere Partie mit ${code('/neue-partie tipps:True')} hat welche.`,

    'no-challenges': `Diese Partie prüft jedes Wort beim Legen, also gibt es nichts anzuzweifeln. Sieh dir ${code('regeln')} bei ${code('/neue-partie')} an.`,
    'nothing-to-challenge':
      'Es gibt nichts anzuzweifeln: Das geht nur beim letzten Zug, bevor du selbst ziehst. Leg, tausche oder passe.',
    'verdict-due': `Jemand hat ausgemacht: Du kannst den Zug nur noch ${code('/anzweifeln')} oder mit ${code('/passen')} annehmen.`,
    'no-peeking':
      'Während einer Partie nach Turnierregeln wird hier nichts nachgeschlagen. Frag danach noch einmal.',
    'needs-two': `Turnierregeln gelten für genau zwei Personen. Besetze zwei Plätze oder eröffne eine Partie ohne ${code('regeln')}.`,
    'tournament-hints': `Turnierregeln erlauben keine Tipps. Lass ${code('tipps')} weg oder spiel nach lockeren Regeln.`,

    'nobody-to-nudge': 'Es gibt niemanden anzustupsen: Dieser Zug geschieht gleich von selbst.',
    'own-turn': 'Du bist selbst dran. Drück Legen, oder Bank, um deine Steine zu sehen.',
    'too-soon': ({ until }) => `Hab noch etwas Geduld. Das geht ${relativeTime(until)}.`,
    'timer-running': ({ until }) =>
      `Die Zeit läuft noch und entscheidet diesen Zug ${relativeTime(until)}. Bis dahin kannst du nur anstupsen.`,
    'not-away': `Du giltst nicht als abwesend, also spiel einfach weiter. ${code('/bank')} zeigt deine Steine.`,
    away: `Du giltst als abwesend. Drück zuerst „Bin zurück“, am Brett oder unter ${code('/bank')}.`,
    'seat-not-open': `Der Platz ist nicht mehr frei: Die Person ist zurück, oder jemand hat ihn übernommen. ${code('/brett')} zeigt den aktuellen Stand.`,
    'had-a-seat':
      'Du hattest in dieser Partie schon einen Platz und kannst keinen anderen übernehmen. Lass ihn jemand Neuem.',
    'seat-taken': `Jemand hat deinen Platz übernommen, während du weg warst. Mit ${code('/brett')} kannst du zuschauen.`,
    'others-still-in':
      'Den Sieg kann man nur zu zweit beanspruchen. Drück Anstupsen, um ohne die Person weiterzuspielen.',

    'no-game': `Hier läuft keine Partie. Starte eine mit ${code('/neue-partie')}.`,
    'not-started': `Die Partie hat noch nicht begonnen. ${code('/brett')} zeigt die Lobby, wo alle beitreten können und der Host Starten drücken kann.`,
    'game-running': `Hier läuft schon eine Partie. ${code('/brett')} zeigt sie, und wer mitspielt, kann sie mit ${code('/beenden')} abbrechen. Oder nimm einen anderen Kanal.`,
    'lobby-open': `Hier ist schon eine Lobby offen. ${code('/brett')} zeigt sie: Drück Beitreten oder bitte den Host, sie mit ${code('/beenden')} zu schließen.`,
    'lobby-gone': `Diese Lobby ist geschlossen. ${code('/brett')} zeigt, was hier gerade läuft.`,
    'lobby-full': `Alle Plätze sind besetzt oder reserviert. Warte diese Partie ab oder nutze ${code('/neue-partie')} in einem anderen Kanal.`,
    'already-joined': 'Du hast schon einen Platz. Warte auf den Start oder drück Verlassen.',
    'not-joined': 'Du bist nicht in dieser Lobby. Drück Beitreten, um Platz zu nehmen.',
    'not-host': ({ name }) => `Das kann nur der Host. Frag ${bold(name)}.`,
    'too-few-seats': ({ needed }) =>
      `Diese Partie braucht ${needed} Plätze, mit dir, Computer und Eingeladenen. ${code('plätze')} geht bis 4.`,
    'invited-bot': `Ein Bot kann nicht mitspielen. Lade eine Person ein oder nutze die Option ${code('computer')}.`,
    'alone-here': `In einer Direktnachricht kann niemand beitreten. Spiel allein, mit der Option ${code('computer')} oder auf einem Server.`,
    'no-threads-here': `Threads gibt es nur in Text- und Ankündigungskanälen eines Servers. Lass ${code('thread')} weg oder nimm so einen Kanal.`,
    'too-many-threads': `Dieser Server hat so viele aktive Threads, wie Discord erlaubt. Schließ einen oder nutze ${code('/neue-partie')} ohne ${code('thread')}.`,
    'thread-refused': `Discord wollte hier keinen Thread öffnen. Öffne selbst einen und nutze darin ${code('/neue-partie')}, oder lass ${code('thread')} weg.`,
    'bot-absent': ({ invite }) =>
      `Dieser Server hat meine Befehle, aber nicht mich, also kann ich kein Brett posten. Wer ihn verwaltet, kann mich mit diesem Link hinzufügen: ${invite}`,
    'offer-gone': `Das Angebot ist schon genutzt oder abgelaufen. ${code('/neue-partie thread:True')} startet eine Partie in einem neuen Thread.`,
    'minutes-without-timer': `${code('minuten')} braucht ein Zeitlimit, und ${code('zeitlimit')} ist aus. Lass eines von beiden weg.`,
    'missing-permissions': ({ names }) =>
      `Ohne ${list(names.map(permissionName).map(bold))} kann ich hier keine Partie leiten. Bitte die Moderation, das zu erlauben, oder nimm einen anderen Kanal.`,
    'already-voted': `Du hast schon um den Abbruch gebeten. Die Partie endet, wenn die anderen zustimmen; mit ${code('/aufgeben')} kannst du sofort gehen.`,
    'not-yours-to-end': `Du spielst nicht mit und kannst die Partie nicht beenden. Bitte die Spielenden oder jemand Unbeteiligtes aus der Moderation um ${code('/beenden')}.`,

    'too-many-games': ({ limit }) =>
      `Auf diesem Server darf jedes Mitglied ${plural(limit, 'Partie', 'Partien')} gleichzeitig spielen. Beende oder verlasse erst eine; ${code('/partien')} zeigt deine.`,
    'not-a-manager': `Nur wer ${bold('Server verwalten')} darf, kann die Einstellungen sehen oder ändern. Frag so jemanden.`,
    'bad-daily-channel': ({ names }) =>
      `Ohne ${list(names.map(permissionName).map(bold))} kann ich in dem Kanal nicht posten, also bleibt alles, wie es war. Erlaube das oder wähle einen anderen Kanal.`,

    'no-puzzle':
      'Mit dieser Wortliste finde ich keinen Zug. Sag bitte denen Bescheid, die diesen Bot betreiben.',
    'puzzle-over': `Dieses Rätsel ist vorbei. ${code('/tagesrätsel')} zeigt das heutige.`,
    'no-tries-left': 'Du hast heute keinen Versuch mehr. Das nächste Rätsel kommt um Mitternacht UTC.',
    'already-tried': 'Das hast du schon versucht, also kostet es nichts. Versuch einen anderen Zug.',
    'nothing-to-share': `Du hast heute noch kein Ergebnis. Antworte erst mit ${code('/tagesrätsel')}.`,
    'already-shared': 'Dieses Ergebnis hast du schon geteilt. Nach einem weiteren Versuch geht es wieder.',
    'duplicate-running': `Hier läuft eine Duplicate-Partie. Mach mit ${code('/legen')} mit.`,
    'no-round': `Hier läuft keine Duplicate-Partie. ${code('/duplicate')} startet eine.`,
    'round-over': `Diese Runde ist vorbei. ${code('/bank')} zeigt die laufende.`,
    'no-preview': `Bei Duplicate gibt es keine ${code('vorschau')}. Lass sie weg: Du kannst deine Antwort bis zum Ende der Runde ändern.`,
    'not-yours-to-stop':
      'Nur der Host oder die Moderation kann eine Duplicate-Partie stoppen. Sie endet von selbst, wenn zwei Runden lang niemand antwortet.',

    'nothing-finished': `Hier wurde noch keine Partie beendet. Frag danach noch einmal; ${code('/brett')} zeigt, was gerade läuft.`,
    'not-your-game': `Das ist keine deiner beendeten Partien hier, oder sie ist nicht mehr gespeichert. Wähle eine aus der Liste bei ${code('partie')}.`,
    'game-or-file': `Gib ${code('partie')} oder ${code('datei')} an, nicht beides.`,
    'file-too-big': ({ megabytes }) =>
      `Die Datei ist größer als die erlaubten ${megabytes} MB. Schick das ${code('.gcg')}-Protokoll einer Partie.`,
    'file-unavailable': 'Ich konnte die Datei nicht von Discord holen. Häng sie noch einmal an.',
    'bad-record': ({ cause }) =>
      `Ich kann die Datei nicht als ${code('.gcg')}-Protokoll lesen. ${escape(cause)}`,
    'long-record': ({ limit }) =>
      `Das Protokoll hat mehr als ${limit} Züge, so viele analysiere ich nicht. Schick das einer einzelnen Partie.`,
    'file-gone': `Ich habe die Datei nicht mehr. Schick sie noch einmal mit ${code('/analyse')}.`,
    'bad-anagram': ({ letters, blanks }) =>
      `Gib 2 bis ${letters} Buchstaben ein, davon höchstens ${blanks} Blankos (?). Oder gib ${code('2')} für die Wörter mit zwei Buchstaben ein.`,
    'no-word-finder':
      'Solange hier eine Partie ohne Tipps läuft, suche ich keine Wörter. Frag danach noch einmal.',
    'open-rack':
      'Diese Buchstaben ähneln zu sehr der Bank eines laufenden Tagesrätsels oder einer Duplicate-Runde. Frag danach noch einmal.',

    flooding: ({ seconds }) =>
      `Etwas langsamer, bitte: Das war zu viel für eine Minute. Versuch es in ${plural(seconds, 'Sekunde', 'Sekunden')} wieder.`,
    unknown: `Das kenne ich nicht. ${code('/hilfe')} zeigt, was ich kann.`,
    unreadable:
      'Was hier gespeichert ist, lässt sich nicht lesen. Ich habe es nicht angerührt: Sag bitte denen Bescheid, die diesen Bot betreiben.',
    failure: `Entschuldige, bei mir ist etwas schiefgegangen, und das wurde nicht bestätigt. Versuch es gleich noch einmal; war es ein Zug, sieh erst mit ${code('/brett')} nach, ob er gespeichert ist.`,
  };
}
