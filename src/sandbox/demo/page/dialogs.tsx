// Forms and open menus.
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Field, Menu, ModalBody } from '../../schemas/components.js';
import { ClientContext } from './context.js';
import { Markdown } from './markdown.js';

interface DialogProps {
  title: string;
  /** The button that submits, unless the content has its own. */
  submit?: { label: string; disabled?: boolean };
  onSubmit: (data: FormData) => void;
  onClose: () => void;
  children: ComponentChildren;
}

function Dialog({ title, submit, onSubmit, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onMouseDown={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <form
        method="dialog"
        onSubmit={(event) => onSubmit(new FormData(event.currentTarget, event.submitter))}
      >
        <h2>{title}</h2>
        <div class="fields">{children}</div>
        <div class="row">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          {submit && (
            <button class="button primary" disabled={submit.disabled}>
              {submit.label}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}

export function FormDialog({ form, onClose }: { form: ModalBody; onClose: () => void }): JSX.Element {
  const { act } = useContext(ClientContext);

  function submit(data: FormData): void {
    const texts = Object.fromEntries(data) as Record<string, string>;
    void act({ type: 'submit', customId: form.custom_id, texts });
  }

  return (
    <Dialog title={form.title} submit={{ label: 'Submit' }} onSubmit={submit} onClose={onClose}>
      {form.components.map((part) =>
        'component' in part ? <TextField field={part} /> : <Markdown text={part.content} />,
      )}
    </Dialog>
  );
}

/** By Discord's number for a text input's style. */
const INPUTS = { 1: 'input', 2: 'textarea' } as const;

function TextField({ field: { label, description, component: input } }: { field: Field }): JSX.Element {
  const Input = INPUTS[input.style];
  return (
    <label class="field">
      <strong>{label}</strong>
      {description && <small>{description}</small>}
      <Input
        name={input.custom_id}
        defaultValue={input.value}
        placeholder={input.placeholder}
        required={input.required}
        minLength={input.min_length}
        maxLength={input.max_length}
        autocomplete="off"
      />
    </label>
  );
}

interface MenuProps {
  menu: Menu;
  title: string;
  onPick: (values: string[]) => void;
  onClose: () => void;
}

/** A menu of one choice sends it at once. One of several has check boxes, and Done. */
export function MenuDialog({ menu, title, onPick, onClose }: MenuProps): JSX.Element {
  const { options, min_values: min, max_values: max } = menu;
  const [count, setCount] = useState(options.filter((option) => option.default).length);
  return (
    <Dialog
      title={title}
      submit={max > 1 ? { label: 'Done', disabled: count < min || count > max } : undefined}
      onSubmit={(data) => onPick(data.getAll('value') as string[])}
      onClose={onClose}
    >
      {options.map(({ label, description, value, default: isChosen }) => {
        const text = (
          <span>
            {label} {description && <small>{description}</small>}
          </span>
        );
        return max > 1 ? (
          <label class="option">
            <input
              type="checkbox"
              name="value"
              value={value}
              defaultChecked={isChosen}
              onChange={({ currentTarget }) => setCount(count + (currentTarget.checked ? 1 : -1))}
            />
            {text}
          </label>
        ) : (
          <button class="option" name="value" value={value} aria-current={isChosen}>
            {text}
          </button>
        );
      })}
    </Dialog>
  );
}
