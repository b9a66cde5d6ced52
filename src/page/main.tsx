import { render } from 'preact';
import './base.css';
import { App } from './app.js';
import { isActivity } from './session/sign-in.js';
import { applyTheme, savedTheme } from './theme.js';

applyTheme(savedTheme());
// A new link that opens in this tab changes only the fragment. An Activity must never reload.
if (!isActivity()) addEventListener('hashchange', () => location.reload());
render(<App />, document.body);
