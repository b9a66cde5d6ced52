import type { Translation } from '../catalogue.js';
import type { english } from '../en/messages.js';
import type { Markup } from '../markup.js';
import { list, plural } from './grammar.js';
import { permissionName } from './names.js';
import { coreRefusals } from './refusals.js';

export function german(markup: Markup): Translation<typeof english> {
  const { bold, code } = markup;

  return {
    locale: 'de',
    link: {
      offer: (minutes) =>
        `Dieser Link gilt einmal, ${minutes} Minuten lang. Behalte ihn für dich: Wer ihn öffnet, sieht deine Steine und spielt als du.`,
      launchFailed: 'Discord konnte das Brett hier nicht öffnen, also nimm deinen Browser.',
      notSetUp: `Dieser Bot hat kein Web-Brett. Wer ihn betreibt, kann es mit ${code('WEB_URL')} einschalten.`,
    },
    posting: {
      onlyOnRequest:
        'Ich kann hier nicht von selbst posten, also kommt ein Brett manchmal erst mit dem nächsten Befehl oder Klick.',
      notShown:
        'Die Partie ist gespeichert, aber Discord lässt sie mich hier nicht zeigen. Mit /board siehst du sie.',
      remedies: {
        access:
          'Erwähne mich in einem privaten Thread, um mich hinzuzufügen. In einem Sprachkanal brauche ich Verbinden.',
        locked: 'Dieser Thread ist gesperrt. Bitte die Moderation, ihn zu entsperren.',
        closed:
          'Deine Privatsphäre-Einstellungen blockieren mich. Erlaube Direktnachrichten von einem gemeinsamen Server.',
        other: 'Bitte die Moderation, meine Berechtigungen und AutoMod zu prüfen.',
      },
      fileRefused:
        'Discord hat die Datei abgelehnt, weil Uploads hier begrenzt sind. Frag später noch einmal.',
      plainThreadName: 'Scrabble',
    },
    rack: {
      line: (rack, values) => `Deine Bank: ${code(rack)} (Werte ${values.join(' ')})`,
      label: (rack) => `Deine Bank: ${rack}`,
      empty: 'Deine Bank ist leer.',
    },
    replies: {
      inThread: (link) =>
        `Deine Partie ist in ${link}.\nDiscord archiviert einen Thread nach einer stillen Woche. Jede Nachricht weckt ihn, und es geht weiter.`,
      boardFirst: 'Die Partie ist weitergegangen. Sieh dir das neue Brett an, und drück dort Legen.',
      formTooLate: `Ich war zu langsam für das Formular. Drück noch einmal oder nutze ${code('/legen')}.`,
      preparingList:
        'Ich bereite eine Wortliste vor. Beim ersten Mal dauert das bis zu einer Minute; die Antwort erscheint hier.',
      cancelled: 'Abgebrochen. Nichts hat sich geändert.',
      done: 'Erledigt.',
    },
    buttons: {
      cancel: 'Abbrechen',
      confirm: 'Bestätigen',
      inBrowser: 'Im Browser öffnen',
      inDiscord: 'In Discord öffnen',
      openBoard: 'Brett öffnen',
    },
    refusals: {
      ...coreRefusals(markup),
      banned:
        'Die Moderation hat dich von den Spielen dieses Servers ausgeschlossen. Frag dort nach, falls das ein Irrtum ist.',
      'no-threads-here': `Threads gibt es nur in Text- und Ankündigungskanälen eines Servers. Lass ${code('thread')} weg oder nimm so einen Kanal.`,
      'too-many-threads': `Dieser Server hat so viele aktive Threads, wie Discord erlaubt. Schließ einen oder nutze ${code('/neue-partie')} ohne ${code('thread')}.`,
      'thread-refused': `Discord wollte hier keinen Thread öffnen. Öffne selbst einen und nutze darin ${code('/neue-partie')}, oder lass ${code('thread')} weg.`,
      'bot-absent': ({ invite }) =>
        `Ich wurde diesem Server nicht hinzugefügt, also kann ich hier keine Partie leiten. ${code('/punkte')}, ${code('/prüfen')} und ${code('/wörter')} gehen, und du kannst mit anderen per Direktnachricht spielen. Wer den Server verwaltet, kann mich mit diesem Link hinzufügen: ${invite}`,
      'missing-permissions': ({ names }) =>
        `Ohne ${list(names.map(permissionName).map(bold))} kann ich hier keine Partie leiten. Bitte die Moderation, das zu erlauben, oder nimm einen anderen Kanal.`,
      'file-too-big': ({ megabytes }) =>
        `Die Datei ist größer als die erlaubten ${megabytes} MB. Schick das ${code('.gcg')}-Protokoll einer Partie.`,
      'file-unavailable': 'Ich konnte die Datei nicht von Discord holen. Häng sie noch einmal an.',
      flooding: ({ seconds }) =>
        `Etwas langsamer, bitte: Das war zu viel für eine Minute. Versuch es in ${plural(seconds, 'Sekunde', 'Sekunden')} wieder.`,
      unknown: `Diesen Befehl oder Knopf gibt es nicht mehr. ${code('/hilfe')} zeigt, was ich kann.`,
      failure: `Entschuldige, bei mir ist etwas schiefgegangen, und das wurde nicht bestätigt. Versuch es gleich noch einmal; war es ein Zug, sieh erst mit ${code('/brett')} nach, ob er gespeichert ist.`,
    },
  };
}
