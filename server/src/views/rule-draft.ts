/**
 * "Make this change everywhere": from a word before and after its correction to the parts of a rule.
 *
 *     him, Case=Nom → Case=Acc     pattern { X [Case=Nom] } commands { X.Case = Acc }
 */
import { COLUMN_READERS, listedFeatures, nameInCells } from '../grew/features';
import { ANCHOR, type Edge, type Graph, type Node } from '../grew/graph';
import { anyCaseLiteral, isFeatureName, labelLiteral, valueLiteral } from '../grew/syntax/literals';
import type { RuleDraft } from '../protocol/rewrite';
import { quote } from '../wording/forms';

/** One thing that the correction changes. */
interface Part extends Pick<RuleDraft, 'clauses' | 'commands'> {
  readonly name: string;
  readonly change: string;
}

const COLUMNS = ['form', 'lemma', 'upos', 'xpos'];

/** Both graphs have the same lines. Nothing if the word is as it was, or its new head stands in no relation that a rule can name. */
export function draftRule(before: Graph, after: Graph, line: number): RuleDraft | undefined {
  const node = before.nodes.findIndex((each, index) => index !== ANCHOR && each.line === line);
  if (node < 0 || before.nodes.length !== after.nodes.length || after.nodes[node].line !== line)
    return undefined;
  const [old, now] = [featuresOf(before.nodes[node]), featuresOf(after.nodes[node])];
  const changed = [...new Set([...old.keys(), ...now.keys()])].filter(
    (name) => old.get(name) !== now.get(name),
  );
  const [oldArc, newArc] = [basicArcOf(before, node), basicArcOf(after, node)];
  const changesArc =
    oldArc !== undefined &&
    newArc !== undefined &&
    (oldArc.source !== newArc.source || oldArc.label !== newArc.label);
  const parts = changed.map((name) => featurePart(name, old.get(name), now.get(name)));
  if (changesArc) {
    const part = arcPart(before, oldArc, newArc);
    if (!part) return undefined;
    parts.push(part);
  }
  if (parts.length === 0) return undefined;
  const replacesValue = changed.some((name) => name !== 'lemma' && name !== 'form' && old.has(name));
  return {
    name: `change_${parts[0].name}`,
    change: parts.map(({ change }) => change).join(', '),
    clauses: parts.flatMap(({ clauses }) => clauses),
    commands: parts.flatMap(({ commands }) => commands),
    changesArc,
    traits: [
      ...wordTraits(old, changed),
      ...(oldArc ? arcTraits(before, oldArc, changesArc, replacesValue) : []),
    ],
  };
}

function featuresOf(node: Node): Map<string, string> {
  const columns = COLUMNS.flatMap((name) => {
    const value = COLUMN_READERS.get(name)?.(node);
    return value === undefined ? [] : [[name, value] as const];
  });
  return new Map([...columns, ...listedFeatures(node)].filter(([name]) => isFeatureName(name)));
}

function basicArcOf({ incoming }: Graph, node: number): Edge | undefined {
  return incoming[node].find(
    ({ label }) => !label.isEnhanced && label.relation !== undefined && label.relation !== '_',
  );
}

function featurePart(name: string, old: string | undefined, now: string | undefined): Part {
  return {
    name,
    change: `${nameInCells(name)} ${old ?? '_'} → ${now ?? '_'}`,
    clauses: [old === undefined ? `X [!${name}]` : `X [${name}=${valueLiteral(old)}]`],
    commands: [now === undefined ? `del_feat X.${name}` : `X.${name} = ${valueLiteral(now)}`],
  };
}

function arcPart(graph: Graph, old: Edge, now: Edge): Part | undefined {
  const isMoved = old.source !== now.source;
  const newHead = isMoved ? clausesOfNewHead(graph, old, now.source) : [];
  return (
    newHead && {
      name: isMoved ? 'head' : 'relation',
      change: isMoved
        ? `${old.label.text} → ${now.label.text} of another head`
        : `${old.label.text} → ${now.label.text}`,
      clauses: [`e: H ${arrowOf(old)} X`, ...newHead],
      commands: ['del_edge e', `add_edge ${isMoved ? 'N' : 'H'} ${arrowOf(now)} X`],
    }
  );
}

/** The new head N is the head of the old one, one of its other dependents, or the word's neighbour. */
function clausesOfNewHead(graph: Graph, { source, target }: Edge, head: number): string[] | undefined {
  const [above, ofHead] = [basicArcOf(graph, source), basicArcOf(graph, head)];
  if (above?.source === head) return [`N ${arrowOf(above)} H`];
  if (head === ANCHOR) return undefined;
  const sign = Math.abs(head - target) === 1 ? '<' : '<<';
  const order = head < target ? `N ${sign} X` : `X ${sign} N`;
  if (ofHead?.source === source) return [`H ${arrowOf(ofHead)} N`, order];
  return sign === '<' ? [order, `N [upos=${valueLiteral(graph.nodes[head].upos)}]`] : undefined;
}

function wordTraits(features: ReadonlyMap<string, string>, changed: readonly string[]): RuleDraft['traits'] {
  const identity = features.has('lemma') && !changed.includes('lemma') ? 'lemma' : 'form';
  return [...features]
    .filter(([name]) => !changed.includes(name))
    .map(([name, value]) => ({
      label: COLUMNS.includes(name) ? `${name} ${quote(value)}` : `${nameInCells(name)}=${value}`,
      clauses: [`X [${name}=${name === 'form' ? anyCaseLiteral(value) : valueLiteral(value)}]`],
      isPicked: name === identity || name === 'upos',
    }));
}

function arcTraits(
  graph: Graph,
  arc: Edge,
  changesArc: boolean,
  replacesValue: boolean,
): RuleDraft['traits'] {
  const { source, target, label } = arc;
  const link = changesArc ? [] : [`H ${arrowOf(arc)} X`];
  const head = source === ANCHOR ? new Map<string, string>() : featuresOf(graph.nodes[source]);
  const ofHead = ['upos', 'lemma'].flatMap((name) => {
    const value = head.get(name);
    if (value === undefined) return [];
    const clauses = [...link, `H [${name}=${valueLiteral(value)}]`];
    return {
      label: `${label.text} of a head with ${name} ${quote(value)}`,
      clauses,
      isPicked: changesArc && name === 'upos',
    };
  });
  const [side, order] = target < source ? ['before', 'X << H'] : ['after', 'H << X'];
  return [
    ...(changesArc ? [] : [{ label: `relation ${label.text}`, clauses: link, isPicked: replacesValue }]),
    ...ofHead,
    ...(source === ANCHOR
      ? []
      : [{ label: `${label.text} ${side} its head`, clauses: [...link, order], isPicked: false }]),
  ];
}

function arrowOf({ label }: Edge): string {
  return `-[${labelLiteral(label.text)}]->`;
}
