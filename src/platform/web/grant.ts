import type { Human } from '../../core/rules/schema.js';
import type { ChannelRef } from '../caller.js';

/** Who may open what, and where. All of it came from Discord. */
export interface Grant {
  user: Human;
  channel: ChannelRef;
  /** The name of the screen. */
  purpose: string;
  locale: string;
}

/** The one screen that the Activity opens. */
export const ACTIVITY_SCREEN = 'game';
