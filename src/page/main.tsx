import '@fontsource/inter/500.css';
import '@fontsource/inter/700.css';
import { render } from 'preact';
import { App } from './app.js';
import './base.css';
import { isActivity } from './session/sign-in.js';
import { applyTheme, savedTheme } from './theme.js';
import { ignoreStrayDoubleTaps, keepFocusOnClick } from './ui/taps.js';

applyTheme(savedTheme());
ignoreStrayDoubleTaps();
keepFocusOnClick();
// A new link that opens in this tab changes only the fragment. An Activity must never reload.
if (!isActivity()) addEventListener('hashchange', () => location.reload());
render(<App />, document.body);
