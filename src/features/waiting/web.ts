import { refusalOf, webCall } from '../../platform/web/calls.js';
import type { WaitingService } from './waiting-service.js';

export const waitingCalls = (waiting: WaitingService) => ({
  'come-back': webCall({}, (caller) => refusalOf(waiting.comeBack(caller))),
});
