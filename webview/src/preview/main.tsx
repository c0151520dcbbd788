import { render } from 'preact';
import { PreviewPage } from './preview-page';
import '../styles/theme.css';
import '../styles/controls.css';
import '../styles/preview.css';

render(<PreviewPage />, document.getElementById('panel') ?? document.body);
