import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Random } from '../../src/core/engine/random.js';
import { MINUTE, SECOND } from '../../src/core/rules/durations.js';
import type { Fault } from '../../src/sandbox/faults.js';
import { USUAL_PERMISSIONS } from '../../src/sandbox/model.js';
import type { Sandbox } from '../../src/sandbox/sandbox.js';
import { hasButton } from '../rig/rig.js';
import type { Match } from './match.js';
import type { Breakage } from './stores.js';

const { AttachFiles, EmbedLinks, SendMessages, ViewChannel } = PermissionFlagsBits;
const LOSSES = [SendMessages, ViewChannel, AttachFiles | EmbedLinks];
/** Well inside the life of an interaction. */
const REPEATABLE = 5 * MINUTE;
const TIME_TO_LOG_IN = 2 * MINUTE;

/** What can go wrong on Discord's side. */
export function discordFaultsOf(
  sandbox: Sandbox,
  matches: Match[],
  random: Random,
): Record<string, Breakage> {
  const some = (share: number): Match[] => matches.filter(({ isDeleted }) => !isDeleted && random() < share);
  const pick = <T>(choices: T[]): T | undefined => choices[Math.floor(random() * choices.length)];

  function failing(share: number, ...faults: Fault[]): Breakage {
    return () => {
      sandbox.faults.inject = () => (random() < share ? pick(faults) : undefined);
      return () => (sandbox.faults.inject = undefined);
    };
  }

  return {
    '429s': failing(0.4, 'route-limit', 'global-limit'),
    '5xx': failing(0.7, 'error-before', 'error-after'),
    'dropped gateway': lasting(() => sandbox.dropGateway()),

    'repeated events': lasting(() => {
      for (const { confirmed } of some(0.5)) {
        const last = confirmed.at(-1);
        if (last && Date.now() - last.at < REPEATABLE) sandbox.repeat(last.answer);
      }
    }),

    'deleted boards': lasting(() => {
      for (const { channel } of some(0.3)) {
        const board = channel.messages.at(-1);
        if (board && hasButton(board, 'Rack')) sandbox.deleteMessage(board);
      }
    }),

    'deleted channel': lasting(() => {
      const match = pick(some(1));
      if (!match) return;
      match.isDeleted = true;
      sandbox.deleteChannel(match.channel);
    }),

    'lost permissions'() {
      const channels = some(0.5).map(({ channel }) => channel);
      for (const channel of channels) channel.permissions &= ~pick(LOSSES)!;
      return () => channels.forEach((channel) => (channel.permissions = USUAL_PERMISSIONS));
    },

    'limited uploads'() {
      sandbox.faults.uploadsLimited = true;
      return () => (sandbox.faults.uploadsLimited = false);
    },

    'slow uploads'() {
      sandbox.faults.uploadMs = 3.5 * SECOND;
      return () => (sandbox.faults.uploadMs = 0);
    },

    'shut out of threads'() {
      const threads = some(1).flatMap(({ channel }) => (channel.parent ? channel : []));
      for (const thread of threads) {
        if (random() < 0.5) thread.locked = true;
        else thread.members.delete(sandbox.bot.id);
      }
      return () => {
        for (const thread of threads) {
          thread.locked = false;
          thread.members.add(sandbox.bot.id);
        }
      };
    },
  };
}

/** The resume host goes down, and stays down until the bot has logged in afresh. */
export function resumeHostDown(sandbox: Sandbox): Breakage {
  return () => {
    const { logins } = sandbox.application;
    const deadline = performance.now() + TIME_TO_LOG_IN;
    sandbox.faults.gatewayDown = 'resume-host';
    sandbox.dropGateway();
    return async () => {
      while (sandbox.application.logins === logins) {
        if (performance.now() > deadline) throw new Error('the bot did not log in afresh within 2 minutes');
        await sleep(SECOND / 10);
      }
      sandbox.faults.gatewayDown = undefined;
    };
  };
}

/** A fault that nobody repairs. */
function lasting(happen: () => void): Breakage {
  return () => {
    happen();
    return () => undefined;
  };
}
