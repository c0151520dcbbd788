import { render } from 'preact';
import { App } from './app';
import './styles/theme.css';
import './styles/page.css';
import './styles/controls.css';
import './styles/drawings.css';

render(<App />, document.getElementById('panel') ?? document.body);
