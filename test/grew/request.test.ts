import { describe, expect, test } from 'vitest';
import { Inventory } from '../../server/src/grew/inventory';
import { compileKey, GroupCounts } from '../../server/src/grew/keys';
import { LimitError } from '../../server/src/grew/limits';
import { compileRequest, countMatches, findMatches, namedEdges } from '../../server/src/grew/request';
import { RuleGrammar } from '../../server/src/grew/syntax/rule-grammar';
import { block } from '../support/documents';
import { conllu, graph, HORSES, matches, mistakeIn } from './support';

test('the grammar passes the parser library’s own checks, which the product skips', () => {
  expect(() => new RuleGrammar({ skipValidations: false })).not.toThrow();
});

describe('a pattern', () => {
  test.each([
    ['X [!upos]', ['0']],
    ['X [form="__0__"]', ['0']],
    ['X [upos=NOUN|ADJ]', ['2', '3']],
    ['X [Tense<>Past]', ['4']],
    ['X [upos=VERB, !ExtPos, VerbForm=*,]', ['6']],
    ['X [upos=ADJ]|[Poss, upos=PRON]', ['1', '2']],
    ['X [ExtPos=NOUN/upos=NOUN]', ['3', '8']],
    ['X []; X.ExtPos/upos = "VERB"', ['6']],
    ['X [Number__psor=Sing]', ['1']],
    ['X [Number]', ['3']],
    ['X [Gloss=cheval]', ['3']],
    ['X [Case]', []],
    ['X [__MISC__Case=Nom]', ['3']],
    ['X [textform="_"]', ['5', '7.1']],
    [`X [textform="can't"]`, ['4']],
    ['X [wordform=__EMPTY__]', ['7.1']],
    ['X [lemma=from|and]', ['7']],
    ['X []; X.Duration > 100', ['2']],
    ['X []; 100 ≥ X.Duration', ['4']],
    ['X [upos=VERB]; X.form = X.lemma; !X.ExtPos', ['6']],
    ['X [upos=AUX]; Y [upos=AUX]; X.form <> Y.form; X.__id__ < Y.__id__', ['4 7.1']],
    ['X -[nsubj]-> Y', ['6 3']],
    ['X -[E:nsubj]-> Y', ['6 3', '8 3']],
    ['X -[1=nsubj]-> Y', ['6 3', '6 3', '8 3']],
    ['X -[1=nmod|conj, 2=*, !enhanced]-> Y', ['3 1']],
    ['X -[1=conj, 2<>or]-> Y', ['6 8']],
    ['X -[^amod|E:amod|E:nmod:poss]-> Y; X [upos=NOUN]', ['3 1']],
    ['X -[re"a[du].*"]-> Y', ['6 4', '6 5']],
    ['X [upos=VERB]; X -[cc]-> *', ['8']],
    ['X [upos=AUX]; * -[aux]-> X', ['4']],
    ['X [upos=CCONJ]; Y []; X < Y', ['7 7.1']],
    ['X [upos=ADJ]; Y []; X > Y', ['2 1']],
    ['X [upos=ADJ]; Y []; X >> Y', ['2 0', '2 1']],
    ['X [upos=ADJ]; Y [upos]; Y ->> X', ['2 3', '2 6', '2 8']],
    ['X -[nsubj]-> Y; length(X,Y) = 3; delta(X,Y) <= -3', ['6 3']],
    ['e: X -[nsubj]-> Y; Z []; Z << e', ['6 3 4', '6 3 5']],
    ['e: X -[amod]-> Y; f: X -[nmod:poss]-> Z; e << f', ['3 2 1']],
    ['e: X -[amod]-> Y; f: Z -[cc]-> W; e <> f', ['3 2 8 7']],
    ['e: X -[E:nsubj]-> Y; f: Z -[punct]-> W; e >< f', ['8 3 6 9']],
    ['e: X -[aux]-> Y; f: Z -> W; e.1 = f.1; e.label <> f.label', ['6 4 8 7.1']],
    ['X -[amod]-> Y; X -[amod]-> Z', []],
    ['X -[amod]-> Y; X -[amod]-> Z$', ['3 2 2']],
    ['X [upos=NOUN]; proj_size(X) = 3; height(X) < proj_size(X)', ['3']],
    ['X [upos=ADJ]; meta.sent_id = s1; !meta.speaker; global.is_projective', ['2']],
    ['X [upos=ADJ]; meta.speaker <> A', []],
  ])('%s', (clauses, expected) => {
    expect(matches(`pattern { ${clauses} }`, HORSES)).toEqual(expected);
  });

  test.each([
    ['re"ors"', []],
    ['re"\\(h\\|H\\)..\\(ses\\)?"', ['1', '3']],
    ['re"\\\\(old\\\\|(a|b)\\\\)"', ['2']],
    ['re"[]\\.]"', ['9']],
    ['re"c\\|ca\\|cat"', ['4']],
    ['re".*\\(.\\).\\1"', ['3']],
    ['/h(er|orses)/i', ['1', '3']],
    ["/n\\'t|\\p{Lu}\\w{2}/", ['1', '5']],
    ['/[[:punct:]]/', ['9']],
  ])('matches the whole value with %s', (expression, expected) => {
    expect(matches(`pattern { X [form=${expression}] }`, HORSES)).toEqual(expected);
  });

  test('reads letters, not bytes, however an accent was typed', () => {
    const text = block('e\u0301te\u0301/NOUN/0/root');
    expect(matches('pattern { X [form="été"] }', text)).toEqual(['1']);
    expect(matches('pattern { X [form=re"\\b.t.\\b"] }', text)).toEqual(['1']);
  });

  test('gives its named edges', () => {
    const request = compileRequest('pattern { e: X -[1=conj, 2=*]-> Y }');
    const [match] = findMatches(request, graph(HORSES));
    expect(namedEdges(request, match).get('e')?.label.text).toBe('E:conj:and');
  });
});

test.each([
  ['pattern { V [upos=VERB] } without { V -[nsubj]-> S }', ['8']],
  ['with { V -[1=aux]-> A; A [Tense] } pattern { V [upos=VERB] }', ['6']],
  ['pattern { V [upos=VERB] } without { V -[nsubj]-> S; V -[obj]-> O }', ['6', '8']],
  ['pattern { V [upos=VERB] } without { V -[nsubj]-> S } without { V -[cc]-> S }', []],
  ['pattern { V -[amod]-> A } with { V -[amod]-> B }', []],
  ['pattern { A [upos=ADJ] } % a comment\npattern { N -[amod]-> A }', ['2 3']],
  ['global { sent_id = s0|"s1"; text = re".*swim\\."; !speaker; is_forest; is_not_tree }', ['']],
  ['global { is_cyclic }', []],
  ['', ['']],
])('%s', (request, expected) => {
  expect(matches(request, HORSES)).toEqual(expected);
});

test('a broken or unfinished sentence is searched as far as it can be read', () => {
  const text = conllu(`
    1 a _ X _ _ 2  dep
    2 b _ X _ _ 1  dep  7:dep|x
    3 c _ _ _ _ _  _    _ odd
    4 d _ X _ _ 44 dep`);
  expect(matches('pattern { X -> Y }', text)).toEqual(['1 2', '2 1']);
  expect(matches('pattern { X [form=a]; Y []; X ->> Y; height(X) = 2 } global { is_cyclic }', text)).toEqual([
    '1 2',
  ]);
  expect(matches('pattern { X [__RAW_MISC__=odd, !upos] }', text)).toEqual(['3']);
});

test('an explosive request meets the limit', () => {
  const long = graph(block(Array(60).fill('a/X/0/root').join(' ')));
  expect(() => countMatches(compileRequest('pattern { A[]; B[]; C[]; D[]; E[]; F[] }'), long)).toThrow(
    LimitError,
  );
});

describe('a key', () => {
  const request = compileRequest('pattern { e: V -[nsubj]-> S; S -[amod]-> A }');
  const [match] = findMatches(request, graph(HORSES));

  test.each([
    ['S.Number', 'Plur'],
    ['V.Number', '__undefined__'],
    ['V.ExtPos/upos', 'VERB'],
    ['e.label', 'nsubj'],
    ['e.2', '__undefined__'],
    ['e.length', '3'],
    ['e.delta', '-3'],
    ['delta(A,V)', '4'],
    ['proj_size(V) - constituent_size(V)', '2'],
    ['(cont_proj_size(V), height(V))', '(7,3)'],
    ['V#S#A', 'A << S << V'],
    ['V -> A', '__none__'],
    ['S <-> V', '__multi__'],
    ['meta.sent_id', 's1'],
    ['(S.upos, (e.1, V.Mood))', '(NOUN,nsubj,__undefined__)'],
    ['A.Duration[gap=100]', '[200, 300['],
    ['A.Duration[gap=100, min=20, max=300]', '[220, 300['],
    ['A.Duration[gap=10, max=200]', '[200, +∞['],
    ['S.form[sep="r", index=1]', 'ses'],
    ['{ V -[aux]-> X; S << X }', 'Yes'],
    ['{ S -[amod]-> X }', 'No'],
  ])('%s is %s', (key, value) => {
    expect(compileKey(key, request).valueIn(match)).toBe(value);
  });

  test('marks a relation that goes the other way', () => {
    const pair = compileRequest('pattern { X [upos=DET]; Y []; X < Y }');
    const [found] = findMatches(pair, graph(block('the/DET/2/det horse/NOUN/0/root')));
    expect(compileKey('X <-> Y', pair).valueIn(found)).toBe('-det');
  });

  test.each([
    ['S', ' ← Expected “.” and a feature, “#”, “->”, “<->” or “(”, but the text ends.'],
    ['(S.upos, Z.upos)', 'Z ← Nothing is named Z.'],
    ['A.Duration[gap=0]', 'gap ← Expected a gap above 0'],
    ['lenght(V,S)', 'lenght ← Expected a function, but found lenght. Did you mean length?'],
  ])('%s is a mistake', (key, expected) => {
    expect(mistakeIn(key, (text) => compileKey(text, request))).toContain(expected);
  });

  test('groups come largest first', () => {
    const counts = new GroupCounts();
    for (const value of 'bcac') counts.add([value]);
    expect(counts.groups.map(({ values, count }) => `${values} ${count}`)).toEqual(['c 2', 'a 1', 'b 1']);
  });
});

test.each([
  [
    'patern { X [] }',
    'patern ← Expected “pattern”, “with”, “without” or “global”, but found “patern”. Did you mean pattern?',
  ],
  ['pattern { X []\n  Y [] }', 'Y ← Expected “;” or “}”, but found “Y”.'],
  ['pattern { X [upos=] }', '] ← Expected a value'],
  ['pattern { X -[obj]-> Y', ' ← Expected “;” or “}”, but the text ends.'],
  [
    'pattern { X [form=été] }',
    'é ← Expected a value, but found “é”. Text with such a character goes in quotes',
  ],
  ['pattern { X [form=“a”] }', 'Text goes in straight double quotes'],
  ['pattern { X [Number[psor]=Sing] }', 'is written Number__psor'],
  ['pattern { X []; X << Y }', 'Y ← Nothing is named Y.'],
  ['pattern { X [] } with { X -> Y } without { Y [upos=X]; Z << X }', 'Z ← Nothing is named Z.'],
  ['pattern { e: X -> Y; e: Y -> Z }', 'e ← Expected a new name, but e is already an edge.'],
  ['pattern { e: X -> Y; e << X }', 'X ← Expected an edge, but X is a node.'],
  ['pattern { X [form=/a)(b/] }', '/a)(b/ ← This is no regular expression'],
  ['global { is_tre }', 'is_tre ← Expected a shape of the sentence, but found is_tre. Did you mean is_tree?'],
  [
    `pattern { X []; ${'X.upos; '.repeat(400)} }`,
    'pattern ← This has more clauses and features than the limit of 300.',
  ],
])('the mistake in request %# is shown in place', (text, expected) => {
  expect(mistakeIn(text, compileRequest)).toContain(expected);
});

test('names that the treebank never has get suggestions, in place', () => {
  const inventory = new Inventory();
  inventory.add(graph(HORSES));
  const text = `pattern { X [upos=VREB|NOUN, Numbr=Sing, Number=Plr, lemma=zebra, Gloss=z]; X -[nsbj|amod]-> Y;
    e: X -[1=axu|aux]-> Z; Y.upos = ADJJ; Y.Mood }`;
  const found = inventory.unknownNames(compileRequest(text).mentions).map(({ place, suggestions }) => {
    const written = text.split('\n')[place.line - 1].slice(place.column - 1, place.column - 1 + place.length);
    return `${written}:${suggestions}`;
  });
  expect(found).toEqual([
    'VREB:VERB',
    'Numbr:Number',
    'Plr:Plur',
    'nsbj:nsubj',
    'axu:aux',
    'ADJJ:ADJ',
    'Mood:',
  ]);
});
