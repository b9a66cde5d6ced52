import { squareName } from '../../../core/rules/board.js';
import { RACK_SIZE } from '../../../core/rules/tiles.js';
import { BLANK } from '../../../core/tilesets/tile-set.js';
import { listName } from '../list-name.js';
import { languageName } from '../locale.js';
import type { Markup } from '../markup.js';
import type { CoreRefusalMessages } from '../refusals.js';
import { list } from './grammar.js';
import { choiceNames } from './names.js';
import { playerName } from './player-name.js';

export function coreRefusals({ bold, code, escape, relativeTime }: Markup): CoreRefusalMessages {
  const example = (transposed?: boolean): string =>
    transposed
      ? `${code('H8 TOR')} läuft waagerecht ab Zeile H, Spalte 8, und ${code('8H TOR')} senkrecht`
      : `${code('8H TOR')} läuft waagerecht ab Spalte H, Zeile 8, und ${code('H8 TOR')} senkrecht`;

  const named = (list?: string): string => (list ? ` „${escape(listName('de', list))}“` : '');

  return {
    'no-word': ({ transposed }) =>
      `Darin steht kein Wort. Gib eines ein, mit oder ohne Feld: ${example(transposed)}.`,
    'only-a-notice':
      'Dieser Vorschlag ist kein Zug, also wurde nichts gelegt. Gib ein Wort ein und wähle dann den Platz.',
    'bad-square': ({ text, transposed }) =>
      `${bold(text)} ist kein Feld. ${transposed ? 'Die Zeilen gehen von A bis O, die Spalten von 1 bis 15' : 'Die Spalten gehen von A bis O, die Zeilen von 1 bis 15'}: ${example(transposed)}.`,
    'two-squares': 'Das sind zwei Felder. Nenne nur das, auf dem das Wort beginnt.',
    'two-directions': 'Das ist waagerecht und senkrecht zugleich. Nenne nur eine Richtung.',
    'several-words': ({ words, transposed }) =>
      `Ich lese ${list(words.map(bold))} als einzelne Wörter. Gib nur eines ein, ohne Leerzeichen: ${example(transposed)}.`,
    'unnamed-blank': `Nenne den Buchstaben des Blankos in eckigen Klammern: ${code('[T]OR')} legt ihn als T.`,
    'bad-letters': ({ text }) =>
      `Ich kann ${bold(text)} nicht als Wort lesen. Nimm nur Buchstaben, und ${code('[T]')} für einen Blanko.`,
    'no-such-letter': ({ letter }) =>
      `In dieser Sprache gibt es keinen Stein ${bold(letter)}, und kein Blanko kann dafür stehen. Versuch ein anderes Wort.`,
    'no-such-list': ({ language, name, names }) =>
      `Ich habe für ${languageName('de', language)} keine Wortliste namens ${bold(name)}. Wähle ${names.map(bold).join(' oder ')}.`,
    'list-unavailable': ({ name }) =>
      `Ich kann die Wortliste ${bold(name)} gerade nicht laden. Versuch es gleich noch einmal, und wenn es dabei bleibt, sag der Person Bescheid, die diesen Bot betreibt.`,
    'no-word-list': ({ language }) =>
      `Ich habe keine Wortliste für ${languageName('de', language)}. Wer diesen Bot betreibt, kann mit ${code(`WORD_LIST_${language.toUpperCase()}`)} eine Datei angeben.${language === 'de' ? ' Eine freie gibt es unter https://github.com/enz/german-wordlist' : ''}`,
    'ambiguous-dot': `Der Punkt in ${code('l.l')} kann den Stein L·L meinen oder einen Stein, der schon liegt. Gib ${code('l-l')} für L·L ein, oder statt des Punkts den Buchstaben des anderen Steins.`,
    'other-language': ({ letters, languages }) => {
      const names = languages.map((language) => `${languageName('de', language)} (${code(language)})`);
      return `Unter diesen Steinen gibt es kein ${letters.map(bold).join(' und kein ')}. Wähle ${names.join(' oder ')}, um das Wort zu werten.`;
    },
    'not-one-word': ({ text }) =>
      `Ich kann ${bold(text)} nicht nachschlagen. Gib Wörter nur aus Buchstaben ein.`,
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
    'not-words': ({ words, list: name }) =>
      `Die Wortliste kennt ${list(words.map(bold))} nicht. Jedes Wort eines Zugs muss in der Liste${named(name)} stehen, also versuch ein anderes Wort oder einen anderen Platz.`,
    'no-longer-fits': `Die Partie ist weitergegangen, und der Zug ist schon gelegt oder passt nicht mehr. Sonst wurde nichts gelegt. ${code('/bank')} zeigt das aktuelle Brett.`,
    'fits-nowhere': ({ word, nearest }) => {
      if (nearest?.refused === 'not-words')
        return `${bold(word)} passt nirgends. Es ergäbe auch ${list(nearest.words.map(bold))}, was nicht in der Wortliste${named(nearest.list)} steht. Versuch ein anderes Wort.`;
      return nearest
        ? `${bold(word)} passt nirgends.`
        : `${bold(word)} passt nirgends: Es lässt sich nicht an die Steine auf dem Brett anlegen. Versuch ein kürzeres Wort oder eines mit einem Buchstaben, der schon liegt.`;
    },
    'small-bag': ({ count, limitsExchange }) => {
      if (!limitsExchange)
        return `Zum Tauschen müssen ${RACK_SIZE} Steine im Beutel sein, er enthält aber nur ${count}. Leg ein Wort oder passe.`;
      return count === 0
        ? 'Der Beutel ist leer, also gibt es nichts zu tauschen. Leg ein Wort oder passe.'
        : `Du kannst nur so viele Steine tauschen, wie im Beutel sind: ${count}. Tausche weniger, leg ein Wort oder passe.`;
    },
    'not-your-turn': ({ mayPlan, ...mover }) =>
      mayPlan
        ? `Du bist nicht dran: ${bold(playerName(mover))} ist am Zug. Zum Vorausplanen schick das Wort ohne Feld.`
        : `Du bist nicht dran: ${bold(playerName(mover))} ist am Zug. Ich erwähne dich, wenn es so weit ist.`,
    'not-playing': `Du spielst hier nicht mit. ${code('/brett')} zeigt die Partie, und ${code('/neue-partie')} in einem anderen Kanal startet deine eigene.`,
    resigned: `Du spielst in dieser Partie nicht mehr mit. Mit ${code('/brett')} kannst du zuschauen.`,
    'game-over': `Diese Partie ist vorbei. Starte mit ${code('/neue-partie')} eine neue.`,
    stale: `Die Partie ist inzwischen weitergegangen, also ist nichts passiert. Nimm das neueste Brett, das auch ${code('/brett')} zeigt.`,
    'no-challenges': `Diese Partie prüft jedes Wort beim Legen, also gibt es nichts anzuzweifeln. Sieh dir ${code('regeln')} bei ${code('/neue-partie')} an.`,
    'nothing-to-challenge':
      'Es gibt nichts anzuzweifeln: Das geht nur beim letzten Zug, bevor du selbst ziehst. Leg, tausche oder passe.',
    'verdict-due': `Jemand hat ausgemacht: Du kannst den Zug nur noch ${code('/anzweifeln')} oder mit ${code('/passen')} annehmen.`,
    'needs-two': `Regeln mit Anzweifeln gelten für genau zwei Personen. Besetze zwei Plätze oder eröffne eine Partie ohne ${code('regeln')}.`,
    'nobody-to-nudge': 'Es gibt niemanden anzustupsen: Der Bot macht diesen Zug gleich.',
    'own-turn': 'Du bist selbst dran. Drück Legen, oder Bank, um deine Steine zu sehen.',
    'too-soon': ({ until }) => `Hab noch etwas Geduld. Das geht ${relativeTime(until)}.`,
    'timer-running': ({ until }) =>
      `Die Zeit läuft noch und entscheidet diesen Zug ${relativeTime(until)}. Bis dahin kannst du nur anstupsen.`,
    'not-away': `Du giltst nicht als abwesend, also spiel einfach weiter. ${code('/bank')} zeigt deine Steine.`,
    away: `Du giltst als abwesend. Drück zuerst „Bin zurück“, am Brett oder unter ${code('/bank')}.`,
    'seat-not-open': `Der Platz ist nicht mehr frei: Die Person ist zurück, oder jemand hat ihn übernommen. ${code('/brett')} zeigt den aktuellen Stand.`,
    'had-a-seat':
      'Du hattest in dieser Partie schon einen Platz und kannst keinen anderen übernehmen. Lass ihn jemand Neuem.',
    'others-still-in':
      'Den Sieg kann man nur zu zweit beanspruchen. Drück Anstupsen, um ohne die Person weiterzuspielen.',
    'lobby-full': `Alle Plätze sind besetzt oder reserviert. Warte diese Partie ab oder nutze ${code('/neue-partie')} in einem anderen Kanal.`,
    'already-joined': 'Du hast schon einen Platz. Warte auf den Start oder drück Verlassen.',
    'nobody-accepted': `Deine Einladung wurde abgesagt, du würdest also allein spielen. Füge einen Computer hinzu, warte auf jemanden oder schließ die Lobby mit ${code('/beenden')}.`,
    'not-invited': 'Du hast keine Einladung zum Absagen. Einen Platz gibst du mit Verlassen auf.',
    'not-joined': 'Du bist nicht in dieser Lobby. Drück Beitreten, um Platz zu nehmen.',
    'not-host': ({ name }) => `Das kann nur der Host. Frag ${bold(name)}.`,
    'too-few-seats': ({ needed }) =>
      `Diese Partie braucht ${needed} Plätze, mit dir, Computer und Eingeladenen. ${code('plätze')} geht bis 4.`,
  };
}
