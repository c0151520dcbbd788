/** The keys that the Search view offers for a request, so that nobody need know their syntax. */
import type { Scope } from '../../grew/scope';
import type { KeySuggestion } from '../../protocol/search';

const COLUMNS = { upos: 'tag', lemma: 'lemma', form: 'form' };
const MAX_NAMES = 6;

export function suggestKeys(scope: Scope, features: readonly string[]): KeySuggestion[] {
  const [nodes, edges] = [scope.nodeNames.slice(0, MAX_NAMES), scope.edgeNames.slice(0, MAX_NAMES)];
  const pairs = nodes.flatMap((first, index) => nodes.slice(index + 1).map((second) => [first, second]));
  const suggestions = [
    ...nodes.flatMap((node) =>
      Object.entries(COLUMNS).map(([name, meaning]) => [`${node}.${name}`, meaning]),
    ),
    ...edges.map((edge) => [`${edge}.label`, 'relation']),
    ...(nodes.length > 1 ? [[nodes.join('#'), 'order']] : []),
    ...pairs.map(([first, second]) => [`${first} <-> ${second}`, 'relation']),
    ...pairs.map(([first, second]) => [`delta(${first},${second})`, 'signed distance']),
    ...nodes.flatMap((node) => features.map((name) => [`${node}.${name}`, 'feature'])),
  ];
  return suggestions.map(([key, meaning]) => ({ key, meaning }));
}
