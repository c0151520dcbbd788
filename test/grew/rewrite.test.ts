import { describe, expect, test } from 'vitest';
import { readFile, sentencesOf } from '../../server/src/conllu/file';
import { isRefusal } from '../../server/src/edits/result';
import { applyEdits } from '../../server/src/edits/text-edit';
import { findMatches } from '../../server/src/grew/request';
import { applyRule, rewriteSentence } from '../../server/src/grew/rewrite';
import { compileRuleFile } from '../../server/src/grew/rule-file';
import { compileStrategy } from '../../server/src/grew/strategy';
import type { WriteOptions } from '../../server/src/grew/write-back';
import { block } from '../support/documents';
import { conllu, graph, HORSES, mistakeIn, read } from './support';

const OPTIONS: WriteOptions = { scheme: 'ud' };
const SHORT = block('old/ADJ/2/amod horses/NOUN/3/nsubj jump/VERB/0/root walls/NOUN/3/obj');

function run(rules: string, text: string, strategy = 'r', options: Partial<WriteOptions> = {}, files = {}) {
  const file = compileRuleFile({ text: rules }, (name) => ({ path: name, text: files[name] }));
  const [{ sentence }] = sentencesOf(readFile(text));
  return rewriteSentence(sentence, compileStrategy(strategy, file), { ...OPTIONS, ...options });
}

/** The lines that are new, with spaces for tabs, or the refusal. */
function changes(...args: Parameters<typeof run>) {
  const result = run(...args);
  if (isRefusal(result)) return result.refusal;
  const lines = applyEdits(args[1], result.edits).split('\n');
  return lines
    .filter((line) => !args[1].split('\n').includes(line))
    .map((line) => line.replaceAll('\t', ' '));
}

const rule = (pattern: string, commands: string, name = 'r') =>
  `rule ${name} { pattern { ${pattern} } commands { ${commands} } }\n`;

/** Each word as `form>head:relation`. */
function arcs(...args: Parameters<typeof run>) {
  const result = run(...args);
  if (isRefusal(result)) return result.refusal;
  const { rows } = read(applyEdits(args[1], result.edits));
  return rows.map(({ form, head, deprel }) => `${form}>${head}:${deprel}`).join(' ');
}

describe('features', () => {
  const onHorses = (commands: string, options = {}) =>
    changes(rule('X [lemma=horse]; A [upos=ADJ]', commands), HORSES, 'r', options);

  test.each([
    [
      'X.Gender = Fem; X.Person = 3; X.Number__psor = Sing',
      'NOUN _ Gender=Fem|Number=Plur|Number[psor]=Sing|Person=3 6',
    ],
    ['X.Gloss = X.lemma[1:-1] + "." + X.Number[:2]', 'Case=Nom|Gloss=ors.Pl'],
    ['X.Checked = Yes; X._scratch = a', '8:nsubj Case=Nom|Checked=Yes|Gloss=cheval'],
    [
      'X.Case = Acc; X.__MISC__Case = Gen',
      'Case=Acc|Number=Plur 6 nsubj 6:nsubj|8:nsubj Case=Gen|Gloss=cheval',
    ],
    ['del_feat X.Number; del_feat X.lemma; del_feat X.Mood; X.xpos = NNS', '3 horses _ NOUN NNS _ 6'],
    [
      'append_feats A ==> X',
      'Degree=Pos|Number=Plur 6 nsubj 6:nsubj|8:nsubj Case=Nom|Duration=250|Gloss=cheval',
    ],
    [
      'A.Gloss = vieux; prepend_feats "+" A =[re"Gl.*"]=> X',
      '_ Number=Plur 6 nsubj 6:nsubj|8:nsubj Case=Nom|Gloss=vieux+cheval',
    ],
    ['X.wordform = Horses', 'Gloss=cheval|wordform=Horses'],
  ])('%s', (commands, expected) => {
    expect(onHorses(commands).at(-1)).toContain(expected);
  });

  test('a new feature goes to FEATS where the treebank has it there, and an old one stays in its column', () => {
    const options = { isInFeats: () => true };
    expect(onHorses('X.Checked = Yes; del_feat X.Gloss; X.Gloss = a', options)).toEqual([
      '3 horses horse NOUN _ Checked=Yes|Number=Plur 6 nsubj 6:nsubj|8:nsubj Case=Nom|Gloss=a',
    ]);
    expect(changes(rule('X [Odd]', 'X.Odd = b'), block('a/X/0/root/Odd=a|Case=Nom'))).toEqual([
      '1 a a X _ Odd=b|Case=Nom 0 root _ _',
    ]);
  });

  test('only the cell is written, and "# text" only on request', () => {
    const rules = rule('X [lemma=horse]', 'X.form = ponies');
    const edit = { start: { line: 4, character: 2 }, end: { line: 4, character: 8 }, text: 'ponies' };
    expect(run(rules, HORSES)).toMatchObject({ edits: [edit], isDepsBehind: false, isTextBehind: true });
    expect(changes(rules, HORSES, 'r', { updatesText: true })[0]).toBe(
      "# text = Her old ponies can't jump and swim.",
    );
  });

  test('a change that is undone writes nothing', () => {
    expect(onHorses('X.upos = X; X.upos = NOUN; X.New = a; del_feat X.New')).toEqual([]);
  });
});

describe('edges and nodes', () => {
  test.each([
    ['e.2 = pass; e.deep = x', 'old>2:amod horses>3:nsubj:pass@x jump>0:root walls>3:obj'],
    ['e.label = "obl:agent"; del_feat e.2', 'old>2:amod horses>3:obl jump>0:root walls>3:obj'],
    [
      'add_edge f: O -> S; f.label = e.label; del_edge e',
      'old>2:amod horses>4:nsubj jump>0:root walls>3:obj',
    ],
    [
      'add_edge O -[1=dep, 2=e.1]-> S; del_edge V -[nsubj]-> S',
      'old>2:amod horses>4:dep:nsubj jump>0:root walls>3:obj',
    ],
    ['shift_out S ==> O', 'old>4:amod horses>3:nsubj jump>0:root walls>3:obj'],
    ['shift_out S =[^amod]=> O; shift_out V ==> O', 'old>2:amod horses>3:nsubj jump>0:root walls>3:obj'],
    [
      'del_edge e; shift_in V ==> S; add_edge S -[acl]-> V',
      'old>2:amod horses>0:root jump>2:acl walls>3:obj',
    ],
    ['shift S ==> O; del_node S', 'old>3:amod jump>0:root walls>2:obj'],
    ['del_edge e', 'old>2:amod horses>_:_ jump>0:root walls>3:obj'],
    [
      'add_node D :< O; D.form = the; add_edge O -[det]-> D',
      'old>2:amod horses>3:nsubj jump>0:root the>5:det walls>3:obj',
    ],
    ['unorder V; insert V :> O', 'old>2:amod horses>4:nsubj walls>4:obj jump>0:root'],
    [
      'V.textform = jumpwalls; O.textform = _',
      'old>2:amod horses>3:nsubj jumpwalls>_:_ jump>0:root walls>3:obj',
    ],
  ])('%s', (commands, expected) => {
    expect(arcs(rule('e: V -[nsubj]-> S; V -[obj]-> O', commands), SHORT)).toBe(expected);
  });

  test('tokens, empty nodes and DEPS are renumbered', () => {
    const lines = changes(rule('X [upos=ADJ]', 'del_node X'), HORSES);
    expect(lines).toContain("3-4 can't _ _ _ _ _ _ _ _");
    expect(lines).toContain('6.1 can can AUX _ _ _ _ 7:aux _');
  });

  test('DEPS follows an arc only on request', () => {
    const rules = rule('e: X -[amod]-> Y; Z -[nsubj]-> X', 'del_edge e; add_edge Z -[advcl]-> Y');
    expect(run(rules, HORSES)).toMatchObject({ isDepsBehind: true });
    expect(changes(rules, HORSES)).toEqual(['2 old old ADJ _ Degree=Pos 6 advcl 3:amod Duration=250']);
    expect(changes(rules, HORSES, 'r', { updatesDeps: true })).toEqual([
      '2 old old ADJ _ Degree=Pos 6 advcl 6:advcl Duration=250',
    ]);
    const both = rule('e: X -[amod]-> Y; f: X -[E:amod]-> Y', 'e.1 = acl; f.1 = acl');
    expect(run(both, HORSES)).toMatchObject({ isDepsBehind: false });
    expect(changes(both, HORSES)).toEqual(['2 old old ADJ _ Degree=Pos 3 acl 3:acl Duration=250']);
  });

  test('a head that means a word with a mistyped ID stays as it is written', () => {
    const text = conllu('1 a _ X _ _ 2 dep 2:dep\n22 b _ Y _ _ 0 root\n3 c _ Z _ _ 2 dep');
    expect(changes(rule('X [upos=Z]', 'X.lemma = c'), text)).toEqual(['3 c c Z _ _ 2 dep _ _']);
  });

  test('what cannot be read in a broken sentence stays as it is written', () => {
    const text = conllu('1 a _ X _ _ 44 dep 9:x|2:dep odd\n2 b _ Y _ _ 0 _');
    expect(changes(rule('e: Y -[E:dep]-> X', 'e.1 = obj; X.New = a; Y.lemma = b'), text)).toEqual([
      '1 a _ X _ _ 44 dep 2:obj|9:x New=a|odd',
      '2 b b Y _ _ 0 _ _ _',
    ]);
  });
});

test.each([
  ['add_edge V -[dep]-> A', '“old” (2) would have 2 heads: “horses” (3) by amod and “jump” (6) by dep.'],
  ['e.level = 1', 'would have the label “1=nsubj,level=1”, which is no relation.'],
  ['del_edge e; add_edge A -[dep]-> S', 'The heads would go round in a cycle.'],
  ['add_node N', 'A new node would have no place in the order of the words.'],
  ['del_node C', "“n't” (5) would be torn from its multiword token."],
  ['add_node N :> C; N.form = x', 'would be torn from its multiword token.'],
  ['add_edge V -[aux]-> E', 'would have an empty node at one end'],
  ['S.Gloss = "a|b"', 'The Gloss of “horses” (3) would have a “|”'],
  ['S.upos = "A B"', 'would have white space'],
  ['S.lemma = S.form[9:]', 'The LEMMA of “horses” (3) would be empty.'],
  ['S.Mood = V.Mood', 'In the rule r, V.Mood has no value.'],
  ['del_node A; A.lemma = a', 'In the rule r, A has been deleted.'],
  ['del_edge e; e.2 = a', 'In the rule r, e has been deleted.'],
  ['insert A :> V', 'A has a place already.'],
])('%s is refused', (commands, reason) => {
  const pattern = 'e: V -[nsubj]-> S; S -[amod]-> A; V -[aux]-> C; E [wordform=__EMPTY__]';
  expect(changes(rule(pattern, commands), HORSES)).toContain(reason);
});

test('a column that the file lacks, and a merge conflict, are refused', () => {
  const rules = rule('X [form=a]', 'X.lemma = b');
  expect(changes(rules, '# global.columns = ID FORM\n1\ta\n\n')).toBe('This file has no LEMMA column.');
  const row = '1\ta\t_\tX\t_\t_\t0\troot\t_\t_';
  expect(changes(rules, `<<<<<<< ours\n${row}\n=======\n${row}\n>>>>>>> theirs\n\n`)).toContain(
    'merge conflict',
  );
});

describe('a strategy', () => {
  const RULES = `
    package tag {
      ${rule('X [upos=NOUN]', 'X.upos = A', 'a')}
      ${rule('X [upos=NOUN]', 'X.upos = B', 'b')}
      package inner { ${rule('X [upos=VERB]', 'X.upos = V', 'v')} strat both { Seq(v, Onf(a)) } }
    }
    ${rule('X [upos=NUM]', 'X.upos = N', 'never')}
    strat again { If(tag.a, Seq(Pick(tag.a), again), Empty) }`;
  const tags = (strategy: string) => {
    const result = run(RULES, SHORT, strategy);
    return isRefusal(result)
      ? result.refusal
      : read(applyEdits(SHORT, result.edits))
          .rows.map(({ upos }) => upos)
          .join(' ');
  };

  test.each([
    ['Onf(tag)', 'ADJ B VERB B'],
    ['Onf(Alt(tag.a, tag.inner))', 'ADJ A V A'],
    ['Iter(tag.a)', 'ADJ A VERB A'],
    ['Pick(Iter(tag))', 'ADJ A VERB A'],
    ['Pick(tag.b)', 'ADJ B VERB NOUN'],
    ['tag.inner.both', 'ADJ A V A'],
    ['Seq(tag.inner.v, never)', 'ADJ NOUN VERB NOUN'],
    ['Seq(tag.inner.v, Try(never),)', 'ADJ NOUN V NOUN'],
    ['Onf(Seq(tag.a, tag.inner))', 'ADJ NOUN V A'],
    ['If(never, Onf(tag.a), Onf(tag.b))', 'ADJ B VERB B'],
    ['again', 'ADJ A VERB A'],
    ['Iter(tag)', 'The strategy gives 4 different results. Put it in Onf( ) or Pick( ).'],
  ])('%s', (strategy, expected) => {
    expect(tags(strategy)).toBe(expected);
  });

  test.each([
    [rule('X [upos=VERB]', 'X.Seen = Yes'), 'The rule r loops'],
    [
      rule('X [upos=VERB]; Y [upos=ADJ]', 'X.upos = ADJ; Y.upos = VERB'),
      'The rule r still applies after the limit of 10,000',
    ],
    [rule('X [upos=VERB]', 'add_node Y :> X'), 'The rule r goes past the limit of 1,000 new nodes.'],
    [rule('X [upos=VERB]', 'X.form = X.form + X.form'), 'In the rule r, form would be longer than the limit'],
    [rule('e: X -[1=obj]-> Y', 'e.2 = e.label'), 'In the rule r, a relation would be longer'],
    ['strat r { Seq(r) }', 'The strategies call one another past the limit'],
  ])('that never ends is stopped: %s', (rules, reason) => {
    expect(changes(rules, SHORT, 'Onf(r)')).toContain(reason);
  });
});

describe('a rule file', () => {
  test('takes lexicons from files and from its own text', () => {
    const rules = `rule r (nouns from "nouns.lex") {
      pattern { V -[1=nsubj|obj]-> N; N [form=nouns.form, !Gloss]; V.form = verbs.form }
      without { nouns.kind = wall }
      commands { N.Gloss = nouns.gloss + verbs.mark }
    }\n#BEGIN verbs\nform\tmark\n% a comment\njump\t!\n#END`;
    const files = { 'nouns.lex': 'form\tgloss\tkind\r\nhorses\tchevaux\tanimal\r\nwalls\tmurs\twall\r\n' };
    expect(changes(rules, SHORT, 'Onf(r)', {}, files)).toEqual([
      '2 horses horses NOUN _ _ 3 nsubj _ Gloss=chevaux!',
    ]);
  });

  test('imports a file as a package, and includes one in place', () => {
    const files = {
      'a.grs': rule('X [upos=ADJ]', 'X.upos = A', 'one'),
      'b.grs': rule('X [upos=A]', 'X.upos = B', 'two'),
    };
    expect(changes('import "a.grs" include "b.grs"', SHORT, 'Seq(a.one, two)', {}, files)).toEqual([
      '1 old old B _ _ 2 amod _ _',
    ]);
  });

  test('lists its rules, and one rule can be applied at one match', () => {
    const text = `% Not this.\n\npackage p {\n  % Nouns are odd.\n  % severity: error\n  ${rule('X [upos=NOUN]', 'X.upos = X')}}`;
    const [only] = compileRuleFile({ text, path: 'a.grs' }).rules;
    expect(only).toMatchObject({
      name: 'p.r',
      place: { path: 'a.grs', line: 6, column: 8, length: 1 },
      comments: [{ text: 'Nouns are odd.' }, { text: 'severity: error' }],
    });
    const [first] = findMatches(only.request, graph(SHORT));
    expect(applyRule(read(SHORT), only, first, OPTIONS)).toMatchObject({
      edits: [{ start: { line: 3 }, text: 'X' }],
    });
  });

  test.each([
    ['rule r { pattern { X [] } }', '} ← Expected “pattern”, “with”, “without”, “global” or “commands”'],
    [rule('X []', 'delete X'), 'delete ← Expected a command or “}”'],
    [rule('X []', 'Y.upos = A'), 'Y ← Nothing is named Y.'],
    ['rule r { pattern { X [] } with { X -> Y } commands { del_node Y } }', 'Y ← Nothing is named Y.'],
    [rule('X -> Y', 'add_edge X -[a|b]-> Y'), 'add_edge ← Expected one relation'],
    [rule('X []', '') + rule('Y []', ''), 'r ← Expected a new name, but there is a rule named r already.'],
    [
      `${rule('X [form=l.from]', '')}#BEGIN l\nform\na\n#END`,
      'from ← Expected a field of l, but found from. Did you mean form?',
    ],
    [
      `${rule('X []', '')}#BEGIN l\na\tb\nc d\n#END`,
      'c d ← Expected 2 cells with tabs between them, but found 1.',
    ],
    [
      `${rule('X []', '', 'tidy')}strat main { Onf(tidi) }`,
      'tidi ← No rule, package or strategy is named tidi. Did you mean tidy?',
    ],
    ['strat main { If(main) }', 'If ← Expected 3 strategies in If, but found 1.'],
    ['include "self.grs"', '"self.grs" ← The files go round in a circle at self.grs.'],
  ])('shows mistake %# in place', (text, expected) => {
    const compile = () =>
      compileStrategy(
        'main',
        compileRuleFile({ text }, (path) => ({ path, text })),
      );
    expect(mistakeIn(text, compile)).toContain(expected);
  });
});
