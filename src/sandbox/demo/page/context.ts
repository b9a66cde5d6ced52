import { createContext } from 'preact';
import type { NameOf } from '../../markdown.js';
import type { Action } from '../protocol.js';

/** What any part of a message may need from the page. */
export interface Client {
  nameOf: NameOf;
  /** Resolves with whether the action was taken. If it was not, the page has said why. */
  act: (action: Action) => Promise<boolean>;
  openChannel: (id: string) => void;
}

export const ClientContext = createContext<Client>(null as never);
