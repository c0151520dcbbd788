/** `npm run reference`: writes docs/rules.md and the schema of `.stemma.json` anew. */
import { writeFileSync } from 'node:fs';
import { referenceFiles } from './reference';

void referenceFiles().then((files) => {
  for (const [path, text] of files) writeFileSync(path, text);
});
