// The switches between channels, members and languages: lists on a wide screen, and menus on a narrow one.
import type { Locale } from 'discord-api-types/v10';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { ChatView } from '../protocol.js';
import { ClientContext } from './context.js';
import icon from './icon.svg';

interface Props {
  view: ChatView;
  go: (key: 'member' | 'channel', id: string) => void;
}

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

function sigilOf({ channels }: ChatView, id: string): string {
  const channel = channels.find((each) => each.id === id);
  return channel?.isDm ? '@' : channel?.isThread ? '└' : '#';
}

export function Sidebar({ view, go }: Props): JSX.Element {
  return (
    <nav>
      <p class="brand">
        <img src={icon} alt="" /> Tripleword <span class="tag">Demo</span>
      </p>
      <h2>Channels</h2>
      {view.channels.map(({ id, name, isThread }) => (
        <button
          class={isThread ? 'thread' : ''}
          aria-current={id === view.channelId}
          onClick={() => go('channel', id)}
        >
          <span class="sigil" aria-hidden="true">
            {sigilOf(view, id)}
          </span>
          <span class="name">{name}</span>
        </button>
      ))}
      <h2>Play as</h2>
      {view.members.map(({ id, name, isModerator }, index) => (
        <button aria-current={id === view.memberId} onClick={() => go('member', id)}>
          <span class="avatar" style={{ '--index': index }} aria-hidden="true">
            {index + 1}
          </span>
          <span class="name">{name}</span> {isModerator && <small>moderator</small>}
        </button>
      ))}
      <p class="note">Nothing leaves this machine. Games last until the demo stops.</p>
    </nav>
  );
}

export function Header({ view, go }: Props): JSX.Element {
  const { act, nameOf } = useContext(ClientContext);
  return (
    <header>
      <h1>
        <span class="sigil" aria-hidden="true">
          {sigilOf(view, view.channelId) === '@' ? '@' : '#'}
        </span>{' '}
        {nameOf(view.channelId)}
      </h1>
      <select
        class="narrow"
        aria-label="Channel"
        value={view.channelId}
        onChange={({ currentTarget }) => go('channel', currentTarget.value)}
      >
        {view.channels.map(({ id, name }) => (
          <option value={id}>{`${sigilOf(view, id)} ${name}`}</option>
        ))}
      </select>
      <select
        class="narrow"
        aria-label="Play as"
        value={view.memberId}
        onChange={({ currentTarget }) => go('member', currentTarget.value)}
      >
        {view.members.map(({ id, name, isModerator }) => (
          <option value={id}>{isModerator ? `${name} (moderator)` : name}</option>
        ))}
      </select>
      {view.locales.length > 1 && (
        <select
          aria-label="Language"
          value={view.locale}
          onChange={({ currentTarget }) =>
            void act({ type: 'locale', locale: currentTarget.value as Locale })
          }
        >
          {view.locales.map((locale) => (
            <option value={locale}>{LANGUAGES.of(locale)}</option>
          ))}
        </select>
      )}
    </header>
  );
}
