import { type Route, route } from '../http.js';
import type { Interaction } from '../interaction.js';
import type { Interactions } from '../interactions.js';
import { draftOf, isLoading } from '../messages.js';
import { BOT } from '../model.js';
import { messagePayload } from '../payloads.js';
import { Refusal } from '../refusal.js';

/** The routes that an interaction's token opens. */
export function interactionRoutes(interactions: Interactions): Route[] {
  function webhook(applicationId: string, token: string): Interaction {
    const interaction = interactions.find(token);
    if (!interaction || interaction.expired) throw new Refusal('invalidWebhookToken');
    if (applicationId !== BOT.id || !interaction.acknowledged) throw new Refusal('unknownWebhook');
    return interaction;
  }

  return [
    route('POST /interactions/:id/:token/callback', (request, id, token) => {
      const interaction = interactions.find(token);
      if (interaction?.id !== id) throw new Refusal('unknownInteraction');
      const type = interaction.acknowledge(request);
      return request.query.get('with_response') === 'true' ? callbackPayload(interaction, type) : undefined;
    }),
    route('POST /webhooks/:app/:token', ({ body, uploads }, app, token) =>
      messagePayload(webhook(app, token).followUp(draftOf(body, uploads))),
    ),
    route('GET /webhooks/:app/:token/messages/:id', (_, app, token, id) =>
      messagePayload(webhook(app, token).message(id)),
    ),
    route('PATCH /webhooks/:app/:token/messages/:id', ({ body, uploads }, app, token, id) => {
      const interaction = webhook(app, token);
      return messagePayload(interaction.edit(interaction.message(id), draftOf(body, uploads)));
    }),
    route('DELETE /webhooks/:app/:token/messages/:id', (_, app, token, id) => {
      const interaction = webhook(app, token);
      interaction.delete(interaction.message(id));
    }),
  ];
}

function callbackPayload({ id, action, original }: Interaction, type: number): object {
  return {
    interaction: {
      id,
      type: action.type,
      response_message_id: original?.id,
      response_message_loading: original && isLoading(original),
      response_message_ephemeral: original?.ephemeral,
    },
    resource: { type, message: original && messagePayload(original) },
  };
}
