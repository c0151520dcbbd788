/** What stands in `commands { }`. As in Grew, a command that has nothing to do is passed over. */
import { grouped } from '../wording/figures';
import { GrewError, RewriteError } from './errors';
import { compileLabelTest } from './feature-tests';
import { featureReader, listedFeatures } from './features';
import { DELETED, UNORDERED, type Edge } from './graph';
import { EMPTY_LABEL, labelOf, parseLabel, withLabelFeature, type Label } from './labels';
import type { Entries } from './lexicon';
import { MAX_LABEL_CHARACTERS } from './limits';
import type { Match } from './match';
import { compileExpression } from './regular-expressions';
import type { Scope } from './scope';
import type { CommandSyntax, LabelSyntax, Site, Term, ValuePart } from './syntax/syntax-tree';
import { compileValue } from './values';
import type { WorkingGraph } from './working-graph';

/** A match while the commands run. They add slots for new nodes and edges, and keep those of changed edges right. */
export interface Application extends Match {
  readonly graph: WorkingGraph;
  readonly nodes: number[];
  readonly edges: Edge[];
  readonly lexicons: readonly Entries[];
}

/** Throws a `RewriteError` if it cannot be carried out, with a message that goes on from "In the rule r, ". */
export type Command = (application: Application) => void;

type Reader<Result> = (application: Application) => Result;
type Syntax<Kind> = CommandSyntax & { readonly kind: Kind };

/** Declares the names that the command adds in `scope`. */
export function compileCommand(syntax: CommandSyntax, scope: Scope): Command {
  switch (syntax.kind) {
    case 'add-edge':
      return addEdge(syntax, scope);
    case 'delete-edge': {
      const edge = edgeBetween(syntax, labelReader(syntax.label, syntax.keyword, scope), scope);
      return (application) => application.graph.deleteEdge(edge(application));
    }
    case 'delete-named-edge': {
      const slot = scope.slot('edge', syntax.name);
      return ({ graph, edges }) => graph.deleteEdge(edges[slot]);
    }
    case 'shift':
      return shift(syntax, scope);
    case 'add-node': {
      const position = syntax.site && positionReader(syntax.site, scope);
      const slot = scope.declare('node', syntax.name);
      return (application) => {
        const node = (application.nodes[slot] = application.graph.addNode());
        if (position) application.graph.insert(node, position(application));
      };
    }
    case 'delete-node': {
      const slot = scope.slot('node', syntax.name);
      return ({ graph, nodes }) => graph.deleteNode(nodes[slot]);
    }
    case 'unorder': {
      const node = nodeReader(syntax.name, scope);
      return (application) => application.graph.unorder(node(application));
    }
    case 'insert': {
      const [node, position] = [nodeReader(syntax.name, scope), positionReader(syntax.site, scope)];
      return (application) => {
        if (application.graph.positions[node(application)] !== UNORDERED)
          throw new RewriteError(`${syntax.name.text} has a place already. Use unorder before insert.`);
        application.graph.insert(node(application), position(application));
      };
    }
    case 'assign':
      return assign(syntax.name, syntax.parts, scope);
    case 'delete-feature':
      return assign(syntax.name, [], scope);
    case 'copy-features':
      return copyFeatures(syntax, scope);
  }
}

function nodeReader(name: Term, scope: Scope): Reader<number> {
  const slot = scope.slot('node', name);
  return ({ graph, nodes }) => {
    if (graph.positions[nodes[slot]] === DELETED) throw new RewriteError(`${name.text} has been deleted.`);
    return nodes[slot];
  };
}

function positionReader({ side, node }: Site, scope: Scope): Reader<number> {
  const neighbour = nodeReader(node, scope);
  return (application) => {
    const position = application.graph.positions[neighbour(application)];
    if (position === UNORDERED)
      throw new RewriteError(`${node.text} has no place in the order of the words.`);
    return side.text === ':<' ? position : position + 1;
  };
}

function edgeBetween(ends: { source: Term; target: Term }, label: Reader<Label>, scope: Scope): Reader<Edge> {
  const [source, target] = [nodeReader(ends.source, scope), nodeReader(ends.target, scope)];
  return (application) => ({
    source: source(application),
    label: label(application),
    target: target(application),
  });
}

function isBareArrow(label: LabelSyntax): boolean {
  return label.kind === 'none-of' && label.labels.length === 0;
}

/** One whole label, or its features: `obl:arg` or `1=obl, 2=e.2`. */
function labelReader(syntax: LabelSyntax, keyword: Term, scope: Scope): Reader<Label> {
  if (syntax.kind === 'one-of' && syntax.labels.length === 1) {
    scope.mention('label', syntax.labels[0], { isWritten: keyword.text === 'add_edge' });
    const label = parseLabel(syntax.labels[0].text);
    return () => label;
  }
  const expected = new GrewError(
    `Expected one relation after ${keyword.text}, as in X -[obj]-> Y.`,
    keyword.place,
  );
  if (syntax.kind !== 'features') throw expected;
  const features = syntax.features.map(({ name, test, values }) => {
    if (test !== '=' || values.length > 1 || values[0].kind === 'star') throw expected;
    const isCopied = values[0].kind === 'name' && values[0].text.includes('.');
    if (!isCopied) scope.mention('label-value', values[0], { feature: name.text, isWritten: true });
    return {
      name: name.text,
      value: partReader({ term: isCopied ? { ...values[0], kind: 'dotted' } : values[0] }, scope),
    };
  });
  return (application) => labelOf(features.map(({ name, value }) => [name, labelText(value(application))]));
}

/** Labels are kept for as long as the program runs, so a loop must not make ever longer ones. */
function labelText(text: string): string {
  if (text.length <= MAX_LABEL_CHARACTERS) return text;
  throw new RewriteError(
    `a relation would be longer than the limit of ${grouped(MAX_LABEL_CHARACTERS)} characters.`,
  );
}

function addEdge(syntax: Syntax<'add-edge'>, scope: Scope): Command {
  const { name, label, keyword } = syntax;
  const edge = edgeBetween(
    syntax,
    name && isBareArrow(label) ? () => EMPTY_LABEL : labelReader(label, keyword, scope),
    scope,
  );
  const slot = name && scope.declare('edge', name);
  return (application) => {
    const added = edge(application);
    application.graph.addEdge(added);
    if (slot !== undefined) application.edges[slot] = added;
  };
}

/** Edges between the rule's own nodes stay where they are. */
function shift(syntax: Syntax<'shift'>, scope: Scope): Command {
  const [from, to] = [nodeReader(syntax.source, scope), nodeReader(syntax.target, scope)];
  const fits = compileLabelTest(syntax.label, scope);
  const [movesOutgoing, movesIncoming] = [
    syntax.keyword.text !== 'shift_in',
    syntax.keyword.text !== 'shift_out',
  ];
  return (application) => {
    const { graph, nodes } = application;
    const [old, node] = [from(application), to(application)];
    for (const edge of movesOutgoing ? graph.outgoing[old] : [])
      if (fits(edge.label) && !nodes.includes(edge.target))
        graph.replaceEdge(edge, { ...edge, source: node });
    for (const edge of movesIncoming ? graph.incoming[old] : [])
      if (fits(edge.label) && !nodes.includes(edge.source))
        graph.replaceEdge(edge, { ...edge, target: node });
  };
}

/** With no parts, the feature is deleted. */
function assign(name: Term, parts: readonly ValuePart[], scope: Scope): Command {
  const { owner, feature } = scope.split(name);
  const reserved = owner.kind === 'node' ? ['__id__', '__out__'] : ['length', 'delta'];
  if ((owner.kind !== 'node' && owner.kind !== 'edge') || reserved.includes(feature.text))
    throw new GrewError('Expected a feature of a node or an edge that a command can change.', name.place);
  const readers = parts.map((part) => partReader(part, scope));
  const value: Reader<string | undefined> = (application) =>
    readers.length === 0 ? undefined : readers.map((read) => read(application)).join('');
  const constant = parts.length === 1 && parts[0].term.kind !== 'dotted' ? parts[0].term : undefined;
  const written = { feature: feature.text, isWritten: true };
  if (owner.kind === 'node') {
    scope.mention('feature', feature, { isWritten: parts.length > 0 });
    if (constant) scope.mention('value', constant, written);
    const node = nodeReader({ ...name, text: scope.nodeNames[owner.slot] }, scope);
    return (application) => application.graph.setFeature(node(application), feature.text, value(application));
  }
  if (constant)
    scope.mention(
      feature.text === 'label' ? 'label' : 'label-value',
      constant,
      feature.text === 'label' ? { isWritten: true } : written,
    );
  return (application) => {
    const old = application.edges[owner.slot];
    if (!application.graph.hasEdge(old))
      throw new RewriteError(`${scope.edgeNames[owner.slot]} has been deleted.`);
    const text = value(application);
    const label =
      feature.text === 'label' && text !== undefined
        ? parseLabel(labelText(text))
        : withLabelFeature(old.label, feature.text, text && labelText(text));
    application.edges[owner.slot] = { ...old, label };
    application.graph.replaceEdge(old, application.edges[owner.slot]);
  };
}

/** A slice counts characters, as Python's does. */
function partReader({ term, from, to }: ValuePart, scope: Scope): Reader<string> {
  const read = wholePartReader(term, scope);
  if (!from && !to) return read;
  const [start, end] = [from, to].map((bound) => bound && Number(bound.text));
  return (application) => Array.from(read(application)).slice(start, end).join('');
}

function wholePartReader(term: Term, scope: Scope): Reader<string> {
  const reference = term.kind === 'dotted' ? scope.split(term) : undefined;
  if (reference?.owner.kind === 'lexicon') {
    const { slot } = reference.owner;
    const field = scope.field(slot, reference.feature);
    // Of several entries that agree with the match, Grew takes the least value.
    return ({ lexicons }) => lexicons[slot].map((entry) => entry[field]).reduce((a, b) => (b < a ? b : a));
  }
  const { read } = compileValue({ term, fallbacks: [] }, scope);
  return (application) => {
    const value = read(application);
    if (value === undefined) throw new RewriteError(`${term.text} has no value.`);
    return value;
  };
}

function copyFeatures(syntax: Syntax<'copy-features'>, scope: Scope): Command {
  const { label, keyword } = syntax;
  if (label.kind !== 'expression' && !isBareArrow(label))
    throw new GrewError(
      'Expected “==>”, or a regular expression for the names of the features.',
      keyword.place,
    );
  const names = label.kind === 'expression' ? compileExpression(label.expression) : undefined;
  const [source, target] = [nodeReader(syntax.source, scope), nodeReader(syntax.target, scope)];
  const separator = syntax.separator?.text ?? '';
  return (application) => {
    const { graph } = application;
    const node = target(application);
    for (const [name, value] of listedFeatures(graph.nodes[source(application)])) {
      if (names && !names.test(name)) continue;
      const own = featureReader(name)(graph.nodes[node]);
      const values =
        own === undefined ? [value] : keyword.text === 'append_feats' ? [own, value] : [value, own];
      graph.setFeature(node, name, values.join(separator));
    }
  };
}
