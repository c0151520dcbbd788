import type { Feature } from '../feature';
import { registerAlignment } from './alignment';
import { registerCellKeys } from './cell-keys';
import { registerLargeFileNotice } from './large-file-notice';
import { registerNavigation } from './navigation';
import { registerPlainText } from './plain-text';
import { registerStructuralEdits } from './structural-edits';

const PARTS: readonly Feature[] = [
  registerAlignment,
  registerCellKeys,
  registerLargeFileNotice,
  registerNavigation,
  registerPlainText,
  registerStructuralEdits,
];

export const registerEditing: Feature = (server, context) =>
  PARTS.flatMap((register) => register(server, context));
