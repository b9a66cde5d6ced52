import type { JSX } from 'preact';
import type { Embed } from '../../schemas/message.js';
import type { FileView, MessageView } from '../protocol.js';
import { Rows } from './components.js';
import icon from './icon.svg';
import { Markdown } from './markdown.js';

interface Props {
  message: MessageView;
  author: string;
  onDismiss: () => void;
}

export function Message({ message, author, onDismiss }: Props): JSX.Element {
  const { answers, content, embeds, files, isPrivate } = message;
  const loose = files.filter((file) => !embeds.some((embed) => holds(embed, file)));
  return (
    <article class={message.mentionsMe ? 'mentioned' : isPrivate ? 'private' : ''}>
      {answers && (
        <p class="answers">
          {answers.member} used <span class="mention">/{answers.command}</span>
        </p>
      )}
      <p class="byline">
        <img src={icon} alt="" />
        <strong>{author}</strong> <span class="tag">App</span>
        <small>
          {new Date(message.postedAt).toLocaleTimeString('en', { timeStyle: 'short' })}
          {message.isEdited && ' (edited)'}
        </small>
      </p>
      {message.isLoading && <small>{author} is thinking…</small>}
      {content && <Markdown text={content} />}
      {loose.map((file) => (
        <File file={file} />
      ))}
      {embeds.map((embed) => (
        <EmbedCard embed={embed} files={files.filter((file) => holds(embed, file))} />
      ))}
      <Rows message={message} />
      {isPrivate && (
        <small>
          Only you can see this ·{' '}
          <button class="link" onClick={onDismiss}>
            Dismiss
          </button>
        </small>
      )}
    </article>
  );
}

function holds({ image, thumbnail }: Embed, { name }: FileView): boolean {
  return [image?.url, thumbnail?.url].includes(`attachment://${name}`);
}

/** Only attached pictures are drawn: any other would be a request to another host. */
function EmbedCard({ embed, files }: { embed: Embed; files: FileView[] }): JSX.Element {
  const { color, author, title, description, fields, footer } = embed;
  return (
    <div class="embed" style={{ borderColor: color && `#${color.toString(16).padStart(6, '0')}` }}>
      {author && <strong>{author.name}</strong>}
      {title && (
        <div class="title">
          <Markdown text={title} />
        </div>
      )}
      {description && <Markdown text={description} />}
      {fields && (
        <dl>
          {fields.map(({ name, value, inline }) => (
            <div class={inline ? 'inline' : ''}>
              <dt>
                <Markdown text={name} />
              </dt>
              <dd>
                <Markdown text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {files.map((file) => (
        <File file={file} />
      ))}
      {footer && <small>{footer.text}</small>}
    </div>
  );
}

function File({ file: { url, name, description, isPicture } }: { file: FileView }): JSX.Element {
  return isPicture ? (
    <a class="picture" href={url} target="_blank">
      <img src={url} alt={description ?? name} />
    </a>
  ) : (
    <a class="file" href={url} download={name}>
      <span aria-hidden="true">↓</span> {name}
    </a>
  );
}
