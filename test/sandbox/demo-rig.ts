import { onTestFinished } from 'vitest';
import { serveDemo } from '../../src/sandbox/demo/server.js';
import { Sandbox } from '../../src/sandbox/sandbox.js';
import { logIn } from './harness.js';

/** The demo's server with a tiny bot in it, whose `handlers` are by command name or custom id. */
export async function demoOf(commands, handlers) {
  const sandbox = await Sandbox.start();
  const demo = await serveDemo(sandbox, 0, () => undefined);
  onTestFinished(() => (demo.close(), sandbox.close()));
  const client = await logIn(sandbox);
  await client.rest.put(`/applications/${client.application.id}/commands`, { body: commands });
  client.on('interactionCreate', (i) => handlers[i.commandName ?? i.customId](i));
  return demo;
}
