import type { Settings } from '../../core/rules/schema.js';
import type { Messages } from './messages/index.js';

/** The settings that change how a game is played, one to a line. */
export function describeRules(text: Messages['lobby'], settings: Settings): string[] {
  const { rules = 'casual', timer, length, familyFriendly } = settings;
  return [
    text.rules(rules),
    timer ? text.timer[timer.kind](timer.minutes) : text.noTimer,
    ...(length === 'short' ? [text.short] : []),
    ...(familyFriendly ? [text.familyFriendly] : []),
  ];
}
