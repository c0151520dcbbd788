/** `npm run package`: builds the .vsix. */
import { buildOrExit } from './project';
import { packageExtension } from './vsix';

buildOrExit();
void packageExtension();
