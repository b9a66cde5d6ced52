import { render } from 'preact';

render(<h1>Tripleword</h1>, document.body);
