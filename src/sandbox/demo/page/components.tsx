// A message's buttons and menus.
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Button, Menu } from '../../schemas/components.js';
import type { MessageView } from '../protocol.js';
import { ClientContext } from './context.js';
import { MenuDialog } from './dialogs.js';

/** By Discord's number for a button's style. */
const LOOKS: Partial<Record<number, string>> = { 1: 'primary', 3: 'success', 4: 'danger' };

export function Rows({ message: { id, rows } }: { message: MessageView }): JSX.Element[] {
  return rows.map(({ components }) => (
    <div class="row">
      {components.map((each) =>
        'options' in each ? (
          <MenuButton menu={each} messageId={id} />
        ) : (
          <MessageButton button={each} messageId={id} />
        ),
      )}
    </div>
  ));
}

interface ActionProps {
  run: () => Promise<unknown>;
  look?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that takes no second press until the bot has answered the first. */
export function ActionButton({ run, look = '', disabled, children }: ActionProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);

  function press(): void {
    if (isBusy) return;
    setBusy(true);
    void run().finally(() => setBusy(false));
  }

  return (
    <button class={`button ${look}`} disabled={disabled} aria-busy={isBusy} onClick={press}>
      {children}
    </button>
  );
}

function MessageButton({ button, messageId }: { button: Button; messageId: string }): JSX.Element {
  const { act } = useContext(ClientContext);
  const { emoji, label, url, style, disabled, custom_id: customId = '' } = button;
  const text = [emoji?.name, label].filter(Boolean).join(' ');
  return url && !disabled ? (
    <a class="button primary" href={url} target="_blank" rel="noreferrer">
      {text} <span aria-hidden="true">↗</span>
    </a>
  ) : (
    <ActionButton
      look={LOOKS[style]}
      disabled={disabled}
      run={() => act({ type: 'press', messageId, customId })}
    >
      {text}
    </ActionButton>
  );
}

function MenuButton({ menu, messageId }: { menu: Menu; messageId: string }): JSX.Element {
  const { act } = useContext(ClientContext);
  const [isOpen, setOpen] = useState(false);
  const chosen = menu.options.filter((option) => option.default).map(({ label }) => label);
  const title = menu.placeholder ?? 'Make a selection';
  return (
    <>
      <button class="menu" aria-haspopup="dialog" disabled={menu.disabled} onClick={() => setOpen(true)}>
        {chosen.join(', ') || title}
      </button>
      {isOpen && (
        <MenuDialog
          menu={menu}
          title={title}
          onPick={(values) => void act({ type: 'select', messageId, customId: menu.custom_id, values })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
