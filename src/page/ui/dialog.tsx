import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../text.js';
import './dialog.css';
import { Icon } from './icon.js';

interface DialogProps {
  title: string;
  onClose: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** A modal that is open while it is rendered. Escape, its close button and a tap outside all call `onClose`. */
export function Dialog({ title, onClose, onKeyDown, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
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
        onKeyDown?.(event);
      }}
    >
      <div class="dialog-body">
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
