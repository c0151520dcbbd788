import type { Feature } from '../session';
import { registerChoices } from './choices';
import { registerCompletion } from './completion';
import { registerGlossaryHover } from './glossary-hover';
import { registerInlayHints } from './inlay-hints';
import { registerLayout } from './layout';
import { registerNavigation } from './navigation';
import { registerNonProjectiveSearch } from './non-projective-search';
import { registerOutline } from './outline';
import { registerPlainText } from './plain-text';
import { registerRename } from './rename';
import { registerSemanticTokens } from './semantic-tokens';
import { registerSentenceSearch } from './sentence-search';
import { registerStructuralEdits } from './structural-edits';
import { registerColumnUsage } from './column-usage';

const PARTS: readonly Feature[] = [
  registerPlainText,
  registerStructuralEdits,
  registerChoices,
  registerCompletion,
  registerColumnUsage,
  registerInlayHints,
  registerLayout,
  registerSemanticTokens,
  registerNavigation,
  registerNonProjectiveSearch,
  registerOutline,
  registerSentenceSearch,
  registerGlossaryHover,
  registerRename,
];

export const registerEditing: Feature = (session) =>
  PARTS.reduce((capabilities, register) => ({ ...capabilities, ...register(session) }), {});
