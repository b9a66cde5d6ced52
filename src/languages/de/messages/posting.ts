import type { Messages } from '../../messages.js';

export const posting: Messages['posting'] = {
  onlyOnRequest:
    'Ich kann hier nicht von selbst posten, also kommt ein Brett manchmal erst mit dem nächsten Befehl oder Klick.',
  notShown:
    'Die Partie ist gespeichert, aber Discord lässt sie mich hier nicht zeigen. Mit /board siehst du sie.',
  mends: {
    access:
      'Erwähne mich in einem privaten Thread, um mich hinzuzufügen. In einem Sprachkanal brauche ich Verbinden.',
    locked: 'Dieser Thread ist gesperrt. Bitte die Moderation, ihn zu entsperren.',
    closed:
      'Deine Privatsphäre-Einstellungen blockieren mich. Erlaube Direktnachrichten von einem gemeinsamen Server.',
    other: 'Bitte die Moderation, meine Berechtigungen und AutoMod zu prüfen.',
  },
  fileRefused: 'Discord hat die Datei abgelehnt, weil Uploads hier begrenzt sind. Frag später noch einmal.',
  plainThreadName: 'Scrabble',
};
