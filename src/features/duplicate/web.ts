import { z } from 'zod';
import { isRefusal } from '../../core/rules/refusal.js';
import { refusalOf, type Screen, WEB_ARGS, webCall } from '../../platform/web/calls.js';
import type { DuplicateService } from './duplicate-service.js';

const { id, placement } = WEB_ARGS;

export const duplicateCalls = (duplicate: DuplicateService) => ({
  'answer-round': webCall(
    { positionId: id, placement, confirmed: z.boolean().optional() },
    (caller, { positionId, placement, confirmed }) =>
      refusalOf(duplicate.answer(caller, placement, positionId, confirmed)),
  ),
});

export const duplicateScreen = (service: DuplicateService): Screen => ({
  watch(grant, show) {
    show(
      service
        .latest({ ...grant, requestId: '' })
        .then((view) => (isRefusal(view) ? view : { duplicate: view })),
    );
    return service.subscribe(grant, (view) => show(view.then((duplicate) => ({ duplicate }))));
  },
});
