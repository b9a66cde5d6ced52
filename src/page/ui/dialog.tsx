import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../text.js';
import './dialog.css';
import { Icon } from './icon.js';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Its main action, for the Enter key. */
  onSubmit?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** A modal that is open while it is rendered. Escape, its close button and a tap outside all call `onClose`. */
export function Dialog({ title, onClose, onSubmit, onKeyDown, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // The browser would give the focus to the close button, which Enter would then press.
    (dialog?.querySelector('input') ?? dialog?.querySelector('div'))?.focus();
    // Closing it, and not just removing it, gives the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      aria-label={title}
      onCancel={onClose}
      onClick={({ target }) => target === element.current && onClose()}
      onKeyDown={(event) => {
        // The page's shortcuts rest while a dialog is open.
        event.stopPropagation();
        const isOnButton = event.target instanceof HTMLButtonElement;
        if (event.key !== 'Enter' || isOnButton || !onSubmit) return onKeyDown?.(event);
        event.preventDefault();
        // A key that is still held has only just opened the dialog.
        if (!event.repeat) onSubmit();
      }}
    >
      <div class="dialog-body" tabIndex={-1}>
        <div class="dialog-title">
          <h2>{title}</h2>
          <button class="icon-button" aria-label={useText().page.close} onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
