import { render } from 'preact';
import { App } from './app.js';
import './base.css';
import { isActivity } from './session/sign-in.js';
import { applyTheme, savedTheme } from './theme.js';

applyTheme(savedTheme());
// A new link that opens in this tab changes only the fragment. An Activity must never reload.
if (!isActivity()) addEventListener('hashchange', () => location.reload());
render(<App />, document.body);
