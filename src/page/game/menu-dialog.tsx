import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Settings } from '../../core/rules/game.js';
import { allowsRequests, turnToTakeBack } from '../../core/rules/requests.js';
import type { View } from '../../core/rules/view.js';
import { describeRules } from '../../features/lobby/describe.js';
import { useText } from '../text.js';
import { applyTheme, savedTheme, type Theme, THEMES } from '../theme.js';
import { Dialog } from '../ui/dialog.js';
import type { OpenDialog } from './open-dialog.js';
import { isPlaying } from './turn.js';

interface MenuDialogProps {
  game: View;
  open: (dialog?: OpenDialog) => void;
  onTakeBack: () => void;
}

export function MenuDialog({ game, open, onTakeBack }: MenuDialogProps): JSX.Element {
  const { page, buttons } = useText();
  const mayTakeBack =
    isPlaying(game) && allowsRequests(game) && turnToTakeBack(game, game.seat ?? -1) !== undefined;
  return (
    <Dialog title={page.menu.title} onClose={() => open(undefined)}>
      <div class="button-row">
        <button class="button" onClick={() => open({ type: 'moves' })}>
          {page.moves.title}
        </button>
        <button class="button" onClick={() => open({ type: 'help' })}>
          {page.help.title}
        </button>
      </div>
      {isPlaying(game) && (
        <button class="button" onClick={() => open({ type: 'typed-move' })}>
          {page.typedMove.title}
        </button>
      )}
      {mayTakeBack && (
        <button class="button" onClick={onTakeBack}>
          {buttons.takeBack}
        </button>
      )}
      <ThemePicker />
      <SettingsSummary settings={game.settings} />
      {isPlaying(game) && (
        <button class="button danger" onClick={() => open({ type: 'resign' })}>
          {page.menu.resign}
        </button>
      )}
    </Dialog>
  );
}

function ThemePicker(): JSX.Element {
  const { menu } = useText().page;
  const [chosen, setChosen] = useState(savedTheme);
  function choose(theme: Theme): void {
    applyTheme(theme);
    setChosen(theme);
  }
  return (
    <div class="button-row segments" role="group" aria-label={menu.theme}>
      {THEMES.map((theme) => (
        <button aria-pressed={theme === chosen} onClick={() => choose(theme)}>
          {menu.themes[theme]}
        </button>
      ))}
    </div>
  );
}

export function SettingsSummary({ settings }: { settings: Settings }): JSX.Element {
  const text = useText();
  const { lobby } = text;
  return (
    <p class="muted">{[...describeRules(lobby, settings), lobby.wordList(settings.wordList)].join(' · ')}</p>
  );
}

export function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { help } = useText().page;
  return (
    <Dialog title={help.title} onClose={onClose}>
      {(['drag', 'tap', 'keyboard', 'premiums'] as const).map((topic) => (
        <div>
          <h3>{help.topics[topic]}</h3>
          <p class="muted">{help[topic]}</p>
        </div>
      ))}
      <a class="muted" href="licenses.txt" target="_blank">
        {help.licences}
      </a>
    </Dialog>
  );
}
