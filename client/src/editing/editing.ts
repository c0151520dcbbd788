import type { Feature } from '../feature';
import { registerAlignment } from './alignment';
import { registerCellKeys } from './cell-keys';
import { registerNavigation } from './navigation';
import { registerPlainText } from './plain-text';
import { registerStructuralEdits } from './structural-edits';

const PARTS: readonly Feature[] = [
  registerAlignment,
  registerCellKeys,
  registerNavigation,
  registerPlainText,
  registerStructuralEdits,
];

export const registerEditing: Feature = (server, context) =>
  PARTS.flatMap((register) => register(server, context));
