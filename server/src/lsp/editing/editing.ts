import type { ServerFeature } from '../session';
import { serveChoices } from './choices';
import { serveCompletion } from './completion';
import { serveGlossaryHover } from './glossary-hover';
import { serveInlayHints } from './inlay-hints';
import { serveLayout } from './layout';
import { serveNavigation } from './navigation';
import { serveNonProjectiveSearch } from './non-projective-search';
import { serveOutline } from './outline';
import { servePlainText } from './plain-text';
import { serveRename } from './rename';
import { serveSemanticTokens } from './semantic-tokens';
import { serveSentenceSearch } from './sentence-search';
import { serveStructuralEdits } from './structural-edits';
import { serveColumnUsage } from './column-usage';

const PARTS: readonly ServerFeature[] = [
  servePlainText,
  serveStructuralEdits,
  serveChoices,
  serveCompletion,
  serveColumnUsage,
  serveInlayHints,
  serveLayout,
  serveSemanticTokens,
  serveNavigation,
  serveNonProjectiveSearch,
  serveOutline,
  serveSentenceSearch,
  serveGlossaryHover,
  serveRename,
];

export const serveEditing: ServerFeature = (session) =>
  PARTS.reduce((capabilities, register) => ({ ...capabilities, ...register(session) }), {});
