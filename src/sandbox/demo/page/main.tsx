import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ModalBody } from '../../schemas/components.js';
import type { Action } from '../protocol.js';
import { Composer } from './composer.js';
import { STOPPED, useConnection } from './connection.js';
import { type Client, ClientContext } from './context.js';
import { FormDialog } from './dialogs.js';
import { Message } from './message.js';
import { Header, Sidebar } from './navigation.js';
import { Welcome } from './welcome.js';

function Demo(): JSX.Element | null {
  const { view, isLost, send, go } = useConnection();
  const [error, setError] = useState<string>();
  const [form, setForm] = useState<ModalBody>();
  const [dismissed, setDismissed] = useState<string[]>([]);
  const [lastAction, setLastAction] = useState<Action>();
  const newestId = view?.messages.at(-1)?.id;

  // The log is laid out from its end, so it stays there by itself unless the member has scrolled back.
  useEffect(() => {
    if (lastAction) document.querySelector('.scroller')?.scrollTo(0, 0);
    setLastAction(undefined);
  }, [newestId]);
  useEffect(() => setError(undefined), [view?.memberId, view?.channelId]);

  if (!view) return null;
  const names = new Map([view.bot, ...view.members, ...view.channels].map(({ id, name }) => [id, name]));
  const client: Client = {
    nameOf: (id) => names.get(id),
    openChannel: (id) => go('channel', id),
    async act(action) {
      setLastAction(action);
      const outcome = await send(action);
      setError(outcome.error);
      if (outcome.form) setForm(outcome.form);
      return !outcome.error;
    },
  };

  return (
    <ClientContext.Provider value={client}>
      <Sidebar view={view} go={go} />
      <main>
        <Header view={view} go={go} />
        <div class="scroller" key={`${view.memberId} ${view.channelId}`}>
          <div class="channel">
            <Welcome view={view} />
            <div role="log" aria-label="Messages">
              {view.messages
                .filter(({ id }) => !dismissed.includes(id))
                .map((message) => (
                  <Message
                    key={message.id}
                    message={message}
                    author={view.bot.name}
                    onDismiss={() => setDismissed([...dismissed, message.id])}
                  />
                ))}
            </div>
          </div>
        </div>
        <p class="error" role="alert">
          {isLost ? STOPPED : error}
        </p>
        <Composer
          key={view.memberId}
          suggest={async (line) => (await send({ type: 'suggest', line })).suggestions ?? []}
          setError={setError}
        />
      </main>
      {form && <FormDialog form={form} onClose={() => setForm(undefined)} />}
    </ClientContext.Provider>
  );
}

render(<Demo />, document.body);
