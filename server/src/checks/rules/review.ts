import { ANY_SCHEME, defineRules } from '../rule';

/** `review/` reports it. It stands here so that it can be set and silenced like any other. */
export const REVIEW_RULES = defineRules(
  'The review',
  { level: 3, schemes: ANY_SCHEME, guideline: 'u/dep/index.html' },
  {
    'suspicious-arc': {
      severity: 'info',
      isOwn: true,
      explanation:
        'The review finds another head or relation far likelier, by the treebank’s own habits. It speaks in the editor and in `stemma review`.',
    },
  },
);
