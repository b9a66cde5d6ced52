import { ApiError } from '../api-error.js';
import { route, type Route } from '../http.js';
import type { Interaction } from '../interaction.js';
import type { Interactions } from '../interactions.js';
import { draftOf } from '../messages.js';
import { BOT } from '../model.js';
import { messagePayload } from '../payloads.js';

/** The routes that an interaction's token opens. */
export function interactionRoutes(interactions: Interactions): Route[] {
  function webhook(applicationId: string, token: string): Interaction {
    const interaction = interactions.find(token);
    if (!interaction || interaction.expired) throw new ApiError('invalidWebhookToken');
    if (applicationId !== BOT.id || !interaction.acknowledged) throw new ApiError('unknownWebhook');
    return interaction;
  }

  return [
    route('POST /interactions/:id/:token/callback', (request, id, token) => {
      const interaction = interactions.find(token);
      if (interaction?.id !== id) throw new ApiError('unknownInteraction');
      interaction.acknowledge(request);
      if (request.query.get('with_response') !== 'true') return undefined;
      return {
        interaction: { id, type: interaction.action.type, response_message_id: interaction.original?.id },
      };
    }),
    route('POST /webhooks/:app/:token', ({ body, uploads }, app, token) =>
      messagePayload(webhook(app, token).followUp(draftOf(body, uploads))),
    ),
    route('PATCH /webhooks/:app/:token/messages/:id', ({ body, uploads }, app, token, id) => {
      const interaction = webhook(app, token);
      return messagePayload(interaction.edit(interaction.message(id), draftOf(body, uploads)));
    }),
    route('DELETE /webhooks/:app/:token/messages/:id', (_, app, token, id) => webhook(app, token).delete(id)),
  ];
}
