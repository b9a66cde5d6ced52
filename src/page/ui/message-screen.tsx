import type { ComponentChildren, JSX } from 'preact';
import './message-screen.css';

/** A screen with no board: a heading on a card, and whatever follows. */
export function MessageScreen({
  title,
  children,
}: {
  title: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <main class="message-screen">
      <div class="logo" aria-hidden />
      <h1>{title}</h1>
      {children}
    </main>
  );
}
