/** What the view shows while the request is blank. */
import type { VNode } from 'preact';
import type { SearchQuery } from '../../../server/src/protocol/search';

const STARTERS: Readonly<Record<string, SearchQuery>> = {
  'Verbs and their objects': { request: 'pattern {\n  V [upos=VERB];\n  V -[obj]-> O\n}' },
  'Adjectives before and after their noun': {
    request: 'pattern {\n  A [upos=ADJ];\n  N [upos=NOUN];\n  N -[!enhanced]-> A\n}',
    keys: ['A#N'],
  },
  'Relations by tag': { request: 'pattern { e: H -[!enhanced]-> D }', keys: ['e.label', 'D.upos'] },
  'Pronouns without PronType': { request: 'pattern { X [upos=PRON, !PronType] }', keys: ['X.lemma'] },
};

export function Introduction({ onChoose }: { onChoose: (query: SearchQuery) => void }): VNode {
  return (
    <div class="introduction">
      <p>
        Type words, or a request in Grew’s language. Or right-click a word and choose “Find Others Like This”,
        which writes the request for you.
      </p>
      <ul>
        {Object.entries(STARTERS).map(([title, query]) => (
          <li>
            <button class="link" onClick={() => onChoose(query)}>
              {title}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
