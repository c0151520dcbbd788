import { render } from 'preact';
import { SearchPage } from './search-page';
import '../styles/theme.css';
import '../styles/controls.css';
import '../styles/search-form.css';
import '../styles/search-results.css';
import '../styles/search-conditions.css';

render(<SearchPage />, document.getElementById('panel') ?? document.body);
