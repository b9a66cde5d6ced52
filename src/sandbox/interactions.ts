import { ApplicationIntegrationType as Install, GatewayDispatchEvents } from 'discord-api-types/v10';
import type { Activities } from './activities.js';
import { type Action, type Answer, Interaction } from './interaction.js';
import { MAX_FILE_BYTES, type Messages } from './messages.js';
import { BOT } from './model.js';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.js';
import type { World } from './world.js';

/** Delivers users' actions to the bot, and holds each until its token expires. */
export class Interactions {
  readonly #byToken = new Map<string, Interaction>();

  constructor(
    private readonly world: World,
    private readonly messages: Messages,
    private readonly activities: Activities,
  ) {}

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  send(action: Action): Promise<Answer> {
    if (!this.world.channels.has(action.channel.id)) throw new Error('That channel has been deleted.');
    if (action.channel.archived) throw new Error('That thread is archived.');
    this.#forgetExpired();
    const interaction = new Interaction(
      this.world.newId(),
      action,
      this.messages,
      this.activities,
      this.world.now,
    );
    this.#byToken.set(interaction.token, interaction);
    this.#deliver(interaction);
    return interaction.answer;
  }

  repeat(id: string): void {
    const interaction = [...this.#byToken.values()].findLast((each) => each.id === id);
    if (!interaction) throw new Error('That interaction has expired.');
    this.#deliver(interaction);
  }

  failAll(reason: string): void {
    for (const interaction of this.#byToken.values()) interaction.fail(reason);
  }

  #deliver({ id, token, action: { type, data, user, channel, source } }: Interaction): void {
    const payload = {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: BOT.id,
      guild_id: channel.guildId,
      channel_id: channel.id,
      channel: channelPayload(channel),
      message: source && messagePayload(source),
      ...(channel.guild ? { member: memberPayload(user) } : { user: userPayload(user) }),
      context: channel.context,
      authorizing_integration_owners: channel.hasCommands
        ? { [Install.GuildInstall]: channel.guildId ?? '0' }
        : { [Install.UserInstall]: (user.hasApp ? user : channel.people?.find(({ hasApp }) => hasApp))?.id },
      app_permissions: String(channel.permissions),
      attachment_size_limit: MAX_FILE_BYTES,
      entitlements: [],
      locale: user.locale,
    };
    this.world.notify(GatewayDispatchEvents.InteractionCreate, payload, channel.guildId);
  }

  #forgetExpired(): void {
    for (const [token, oldest] of this.#byToken) {
      if (!oldest.expired) return;
      oldest.fail('The interaction expired before the bot answered it.');
      this.#byToken.delete(token);
    }
  }
}
