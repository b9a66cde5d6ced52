import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';

export const link = ({ code }: Markup): Messages['link'] => ({
  offer: (minutes) =>
    `Dieser Link gilt einmal, ${minutes} Minuten lang. Behalte ihn für dich: Wer ihn öffnet, sieht deine Steine und spielt als du.`,
  launchFailed: 'Discord konnte das Brett hier nicht öffnen, also nimm deinen Browser.',
  notSetUp: `Dieser Bot hat kein Web-Brett. Wer ihn betreibt, kann es mit ${code('WEB_URL')} einschalten.`,
});
