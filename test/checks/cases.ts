import { block } from '../support/documents';
import { changed, GAPPED, OWLS } from './support';

export interface Case {
  /** It has this one fault, */
  bad: string | Uint8Array;
  /** which is marked on this text. */
  marked: string;
  /** A near miss, which has none. */
  good: string;
  /** What the first fix makes of `bad`. */
  fixed?: string;
}

const owls = (...pairs: string[]) => changed(OWLS, ...pairs);
const gapped = (...pairs: string[]) => changed(GAPPED, ...pairs);
const fault = (bad: Case['bad'], marked: string, good: string, fixed?: string): Case => ({
  bad,
  marked,
  good,
  fixed,
});

const feats = (cell: string) => owls('Number=Plur', cell);
const misc = (cell: string) => owls('nsubj\t_\t_', `nsubj\t_\t${cell}`);
const deps = (cell: string) => gapped('\t2:obj', `\t${cell}`);
const commented = (...lines: string[]) => owls('# text', `${lines.join('\n')}\n# text`);
const numbered = (text: string, number: number) => text.replace(/sent_id = \S+/, `sent_id = n${number}`);
const parallel = (...ids: string[]) =>
  ids.map((id, index) => numbered(commented(`# parallel_id = ${id}`), index)).join('');
const NEXT = numbered(OWLS, 2);
const [TOKEN, DO] = OWLS.split(/(?<=\n)/).slice(4);
const ORPHANED = changed(
  numbered(GAPPED, 3),
  '4.1:nsubj',
  '2:conj:and',
  '4.1\twon\twin\tVERB\t_\t_\t_\t_\t2:conj\t_\n',
  '',
  '4.1:obj',
  '4:orphan',
);
const verb = (...words: string[]) => block(['go/VERB/0/root', ...words].join(' '));
const tagged = (relation: string, bad: string, good: string, usual: string) =>
  fault(
    verb(`x/${bad}/1/${relation}`),
    relation,
    verb(`x/${good}/1/${relation}/PronType=Dem`),
    verb(`x/${usual}/1/${relation}`),
  );
const leaf = (upos: string, relation: string, good: string) => {
  const word = `x/${upos}/1/${relation}/PronType=Dem`;
  return fault(verb(word, 'y/NOUN/2/nmod'), relation, verb(word, `y/${good}`), verb(word, 'y/NOUN/1/nmod'));
};
const backwards = (relation: string) => {
  const head = 'y/X/0/root/ExtPos=ADV';
  return fault(block(`x/X/2/${relation} ${head}`), '2', block(`${head} x/X/1/${relation}`));
};
const broken = (words: string, ...pairs: string[]) =>
  changed(block(words).replaceAll('\tpart\tpart\t', '\tpart\t_\t'), ...pairs);
const BROKEN = broken('a/ADV/0/root/Typo=Yes part/X/1/goeswith');
const BROKEN_WITH_DEPS =
  changed(BROKEN, 'root\t_', 'root\t0:root', 'goeswith\t_', 'goeswith\t1:goeswith') + GAPPED;
const long = (words: number) => block(['a/X/0/root', ...Array(words - 1).fill('a/X/1/dep')].join(' '));

export const UNIVERSAL_CASES: Record<string, Case> = {
  'not-utf8': fault(
    Buffer.from(owls('\towl\t', '\töwl\t'), 'latin1'),
    '\uFFFD',
    owls('\towl\t', '\t\uFFFD\t'),
  ),
  'byte-order-mark': fault(`\uFEFF${OWLS}`, '#', owls('\towl\t', '\t\uFEFFowl\t')),
  'non-unix-newline': fault((OWLS + NEXT).replaceAll('\n', '\r\n'), '', OWLS),
  'spreadsheet-export': fault(
    feats('"Number=Plur,Sing"'),
    '2\towls\towl\tNOUN\t_\t"Number=Plur,Sing"\t5\tnsubj\t_\t_',
    owls('\towl\t', '\t"owl"\t'),
  ),
  'merge-conflict': fault(
    owls(DO, `<<<<<<< HEAD\n${DO}=======\n${DO}>>>>>>> b\n`),
    '<<<<<<< HEAD',
    commented('# <<<<<<< HEAD'),
  ),
  'not-conllu': fault('<treebank>\n\t<word id="1"/>\n</treebank>', '<', commented('# <treebank>')),
  'ud-version-1': fault(owls('obj', 'dobj', 'advmod', 'neg'), '#', owls('nsubj', 'nsubj:pass')),
  'sentence-too-long': fault(long(4999), '#', long(4998)),
  'line-too-long': fault(commented('#'.repeat(100_001)), '#', commented('#'.repeat(100_000))),

  'invalid-line': fault(owls('# text', ' # text'), ' ', commented('#'), OWLS),
  'misplaced-comment': fault(
    owls(DO, `# note\n${DO}`),
    '# note',
    commented('# note'),
    owls('1\tThe', '# note\n1\tThe'),
  ),
  'missing-empty-line': fault(OWLS.trimEnd(), '7\t.\t.\tPUNCT\t_\t_\t5\tpunct\t_\t_', OWLS + NEXT, OWLS),
  'pseudo-empty-line': fault(owls('\n\n', '\n \n'), ' ', commented('# '), OWLS),
  'extra-empty-line': fault(`\n\n${OWLS}`, '', '', OWLS),
  'empty-sentence': fault(`${OWLS}\n${NEXT}`, '', `${OWLS}#\n${NEXT}`, OWLS + NEXT),
  'unicode-normalization': fault(
    owls('\towl\t', '\to\u0308wl\t'),
    'o\u0308',
    owls('\towl\t', '\tq\u0308wl\t'),
    owls('\towl\t', '\töwl\t'),
  ),

  'number-of-columns': fault(owls('2\towls', '2  owls'), '  ', owls('\towl\t', '\tbarn owl\t'), OWLS),
  'empty-column': fault(feats(''), '\t', feats('_'), feats('_')),
  'empty-string-in-xpos': fault(owls('NOUN\t_', 'NOUN\t'), '\t', owls('NOUN\t_', 'NOUN\tNNS'), OWLS),
  'leading-whitespace': fault(owls('\towls', '\t owls'), ' ', owls('\towl\t', '\to wl\t'), OWLS),
  'trailing-whitespace': fault(
    misc('Gloss=owl\u00A0'),
    '\u00A0',
    misc('Gloss=an\u00A0owl'),
    misc('Gloss=owl'),
  ),
  'repeated-whitespace': fault(
    owls('\towl\t', '\ta  b\t'),
    '  ',
    owls('\towl\t', '\ta b c\t'),
    owls('\towl\t', '\ta b\t'),
  ),
  'invalid-whitespace': fault(owls('NOUN', 'NO UN'), ' ', misc('Gloss=a b'), OWLS),
  'invalid-whitespace-mwt': fault(
    OWLS.replaceAll("don't", "do n't"),
    ' ',
    OWLS.replaceAll('owls', 'barn owls'),
  ),

  'invalid-word-id': fault(owls('2\towls', '02\towls'), '02', long(10), OWLS),
  'word-id-sequence': fault(owls('7\t.', '9\t.'), '9', OWLS + NEXT, OWLS),
  'invalid-word-interval': fault(owls('3-4', '0-4'), '0-4', OWLS),
  'reversed-word-interval': fault(owls('3-4', '4-3'), '4-3', OWLS, OWLS),
  'word-interval-out': fault(
    owls('3-4', '3-8'),
    '3-8',
    owls('3-4', '3-7', ' hunt mice.', '', 'SpaceAfter=No', '_'),
  ),
  'misplaced-word-interval': fault(owls(TOKEN + DO, DO + TOKEN), '3-4', OWLS, OWLS),
  'overlapping-word-intervals': fault(
    owls(DO, DO + TOKEN.replace('3-4', '4-5')),
    '4-5',
    owls('5\thunt', `${TOKEN.replace('3-4', '5-6')}5\thunt`, 'hunt mice.', "don't .", 'SpaceAfter=No', '_'),
  ),
  'misplaced-empty-node': fault(GAPPED.replaceAll('4.1', '4.2'), '4.2', GAPPED, GAPPED),

  'unfinished-sentence': fault(owls('5\tnsubj', '_\t_'), '_', owls('\towl\t', '\t_\t')),
  'invalid-head': fault(
    owls('5\tnsubj', '3-4\tnsubj'),
    '3-4',
    owls('5\tnsubj', '6\tnsubj'),
    owls('5\tnsubj', '3\tnsubj'),
  ),
  'unknown-head': fault(verb('x/X/3/dep'), '3', verb('x/X/3/dep', 'y/X/1/dep'), verb('x/X/1/dep')),
  'head-self-loop': fault(verb('x/X/2/dep'), '2', verb('x/X/1/dep'), verb('x/X/1/dep')),
  'non-tree': fault(verb('x/X/3/dep', 'y/X/2/dep'), '3', verb('x/X/1/dep', 'y/X/2/dep')),
  'multiple-roots': fault(
    block('x/X/0/dep y/X/0/root'),
    '0',
    block('x/X/2/dep y/X/0/root'),
    block('x/X/2/dep y/X/0/root'),
  ),

  'unknown-upos': fault(owls('NOUN', 'NOUM'), 'NOUM', gapped('VERB\t_\t_\t_', '_\t_\t_\t_'), OWLS),
  'invalid-deprel': fault(owls('nsubj', 'Nsubj'), 'Nsubj', owls('nsubj', 'nsubj:any'), OWLS),
  'unknown-udeprel': fault(
    owls('nsubj', 'nsubjpass'),
    'nsubjpass',
    owls('nsubj', 'nsubj:pass'),
    owls('nsubj', 'nsubj:pass'),
  ),
  'mwt-nonempty-field': fault(
    owls("don't\t_", "don't\tdo"),
    'do',
    owls("don't\t_\t_\t_\t_", "don't\t_\t_\t_\tTypo=Yes"),
    OWLS,
  ),
  'empty-node-nonempty-field': fault(gapped('_\t_\t2:conj', '2\t_\t2:conj'), '2', GAPPED, GAPPED),

  'invalid-feature': fault(feats('number=plur'), 'number=plur', feats('Person[psor]=1'), OWLS),
  'invalid-feature-value': fault(
    feats('Case=Acc,nom'),
    'Case=Acc,nom',
    feats('Person=1,2'),
    feats('Case=Acc,Nom'),
  ),
  'repeated-feature': fault(
    feats('Case=Nom|Case=Acc'),
    'Case=Acc',
    feats('Case=Nom|Case[psor]=Acc'),
    feats('Case=Acc,Nom'),
  ),
  'repeated-feature-value': fault(
    feats('Case=Acc,Acc'),
    'Case=Acc,Acc',
    feats('Case=Acc,Nom'),
    feats('Case=Acc'),
  ),
  'unsorted-features': fault(
    feats('NumType=Card|Number=Plur'),
    'NumType=Card|Number=Plur',
    feats('Number=Plur|NumType=Card'),
    feats('Number=Plur|NumType=Card'),
  ),
  'unsorted-feature-values': fault(
    feats('A=B|Case=Nom,Acc'),
    'Case=Nom,Acc',
    feats('A=Ba,BC'),
    feats('A=B|Case=Acc,Nom'),
  ),

  'invalid-deps': fault(deps('obj'), 'obj', deps('2:obj|4.1:obj'), GAPPED),
  'invalid-ehead': fault(deps('02:obj'), '02:obj', deps('4.1:obj'), GAPPED),
  'unknown-ehead': fault(deps('4.2:obj'), '4.2:obj', deps('5:obj'), GAPPED),
  'invalid-edeprel': fault(deps('2:Obj'), '2:Obj', deps('2:obl:arg:в_течение:gen'), GAPPED),
  'unknown-eudeprel': fault(deps('2:dobj'), '2:dobj', deps('2:ref'), GAPPED),
  'unsorted-deps': fault(
    deps('4.1:obj|4:obj'),
    '4.1:obj|4:obj',
    deps('4:obj|4.1:obj'),
    deps('4:obj|4.1:obj'),
  ),
  'unsorted-deps-2': fault(deps('2:obj|2:dep'), '2:obj|2:dep', deps('1:obj|2:dep'), deps('2:dep|2:obj')),
  'repeated-deps': fault(deps('2:obj|2:obj'), '2:obj', deps('2:obj|2:obj:x'), GAPPED),
  'deps-self-loop': fault(
    deps('2:obj|3:obj'),
    '3:obj',
    gapped('0:root', '0:root|3:acl'),
    deps('2:obj|2:obj'),
  ),
  'unconnected-egraph': fault(deps('_'), '_', deps('0:root'), GAPPED),
  'enhanced-0-is-not-root': fault(gapped('0:root', '0:dep'), '0:dep', gapped('0:root', '0:root:x'), GAPPED),
  'enhanced-root-is-not-0': fault(deps('2:root'), '2:root', deps('0:root|2:obj'), GAPPED),

  'repeated-misc': fault(misc('Gloss=a|Gloss=a'), 'Gloss=a', misc('Note=a|Note=a'), misc('Gloss=a')),
  'empty-misc': fault(misc('a||b'), '|', misc('a|b'), misc('a|b')),
  'empty-misc-key': fault(misc('=a'), '=a', misc('a==')),
  'misc-extra-space': fault(misc('Gloss= a'), 'Gloss= a', misc('Gloss=a = b'), misc('Gloss=a')),
  'misc-attr-typo': fault(misc('gloss=a'), 'gloss=a', misc('glosses=a'), misc('Gloss=a')),
  'spaceafter-value': fault(owls('=No', '=no'), 'SpaceAfter=no', misc('SpacesAfter=\\n'), OWLS),
  'nospaceafter-yes': fault(
    owls('SpaceAfter=No', 'NoSpaceAfter=Yes'),
    'NoSpaceAfter=Yes',
    misc('CorrectSpaceAfter=Yes'),
    OWLS,
  ),
  'spaceafter-empty-node': fault(
    gapped('2:conj\t_', '2:conj\tSpaceAfter=No'),
    'SpaceAfter=No',
    gapped('2:conj\t_', '2:conj\tCopyOf=2'),
    GAPPED,
  ),

  'missing-sent-id': fault(owls('sent_id', 'id'), '# id = s1', owls('# sent_id = ', '#sent_id='), owls()),
  'invalid-sent-id': fault(owls('s1', 's 1'), 's 1', owls('s1', 's=1'), owls('s1', 's-1')),
  'multiple-sent-id': fault(
    commented('# sent_id = s2'),
    '# sent_id = s2',
    commented('# source_sent_id = s2'),
    OWLS,
  ),
  'slash-in-sent-id': fault(owls('s1', 'a/b/c'), 'a/b/c', owls('s1', 's1/en'), owls('s1', 'a-b-c')),
  'invalid-parallel-id': fault(parallel('Bible/1'), 'Bible/1', parallel('bible/mark-1/alt1part1')),
  'multiple-parallel-id': fault(
    commented('# parallel_id = a/1', '# parallel_id = a/2'),
    '# parallel_id = a/2',
    parallel('a/1', 'a/2'),
    commented('# parallel_id = a/1'),
  ),
  'multiple-text': fault(
    owls('1\tThe', '# text = b\n1\tThe'),
    '# text = b',
    commented('# text_en = b'),
    OWLS,
  ),
  'multiple-newdoc': fault(
    commented('# newdoc', '# newdoc'),
    '# newdoc',
    commented('# newdoc', '# newpar'),
    commented('# newdoc'),
  ),
  'multiple-newpar': fault(
    commented('# newpar', '# newpar'),
    '# newpar',
    commented('# newpar', '# newpar_block = p'),
    commented('# newpar'),
  ),

  'missing-text': fault(
    owls("# text = The owls don't hunt mice.\n", ''),
    '# sent_id = s1',
    owls('# text = ', '#text='),
    OWLS,
  ),
  'empty-text': fault(owls("The owls don't hunt mice.", ''), '# text = ', block('=/SYM/0/root'), OWLS),
  'text-trailing-whitespace': fault(owls('mice.', 'mice. '), ' ', owls('The owls', ' The  owls'), OWLS),
  'text-form-mismatch': fault(owls('\towls', '\towl'), 'owl', owls('\tdo\tdo', '\tdoes\tdo'), OWLS),
  'text-extra-chars': fault(
    owls('mice.', 'mice. Or'),
    'Or',
    owls('punct\t_\t_', 'punct\t_\tSpaceAfter=No'),
    OWLS,
  ),
  'missing-spaceafter': fault(
    owls('SpaceAfter=No', 'Gloss=a'),
    'Gloss=a',
    owls('SpaceAfter=No', '_', 'mice.', 'mice\u00A0.'),
    owls('SpaceAfter', 'Gloss=a|SpaceAfter'),
  ),
  'spaceafter-mwt-node': fault(
    owls('aux\t_\t_', 'aux\t_\tSpaceAfter=No'),
    'SpaceAfter=No',
    owls(TOKEN, TOKEN.replace(/_\n/, 'SpaceAfter=No\n'), "'t hunt", "'thunt"),
    OWLS,
  ),

  'non-unique-sent-id': fault(OWLS + OWLS, 's1', OWLS + owls('s1', 'S1')),
  'non-unique-parallel-id': fault(parallel('a/1', 'a/1'), 'a/1', parallel('a/1', 'b/1')),
  'parallel-id-alt': fault(
    parallel('a/1/alt1', 'a/1/alt3'),
    'a/1/alt3',
    parallel('a/1/alt1', 'a/2', 'a/1/alt2'),
  ),
  'parallel-id-part': fault(parallel('a/1', 'a/1/part1'), 'a/1/part1', parallel('a/1/part1', 'a/1/part2')),
  'spaceafter-newdocpar': fault(
    `${owls('punct\t_\t_', 'punct\t_\tSpaceAfter=No')}# newpar\n${NEXT}`,
    '# newpar',
    `${OWLS}# newpar\n${NEXT}`,
  ),
  'edeps-only-sometimes': fault(GAPPED + OWLS + NEXT, '_', GAPPED + numbered(GAPPED, 3)),
  'edeps-identical-to-basic-trees': fault(
    changed(verb(), 'root\t_', 'root\t0:root'),
    '0:root',
    changed(verb(), 'root\t_', 'root\t0:root') + GAPPED,
  ),
  'eorphan-after-empty-node': fault(GAPPED + ORPHANED, '4:orphan', ORPHANED + numbered(ORPHANED, 4)),
  'empty-node-after-eorphan': fault(ORPHANED + GAPPED, '4.1', GAPPED + numbered(GAPPED, 3)),

  'non-projective-arc': fault(
    block('men/NOUN/2/nsubj came/VERB/0/root tired/ADJ/1/acl'),
    '1',
    block('men/NOUN/2/nsubj came/VERB/0/root tired/ADJ/2/advcl'),
  ),
  'punct-is-nonproj': fault(
    block('a/X/2/dep b/X/0/root ./PUNCT/1/punct'),
    '1',
    block('a/X/3/dep ,/PUNCT/1/punct b/X/0/root'),
    block('a/X/2/dep b/X/0/root ./PUNCT/2/punct'),
  ),
  'punct-causes-nonproj': fault(
    verb('a/X/4/dep', ',/PUNCT/1/punct', 'b/X/1/dep'),
    '1',
    verb('a/X/5/dep', 'b/X/1/dep', ',/PUNCT/3/punct', 'c/X/1/dep'),
    verb('a/X/4/dep', ',/PUNCT/2/punct', 'b/X/1/dep'),
  ),

  '0-is-not-root': fault(block('x/X/0/dep'), 'dep', block('x/X/0/root:x'), block('x/X/0/root')),
  'root-is-not-0': fault(verb('x/X/1/root'), 'root', verb('x/X/1/dep:root')),
  'right-to-left-conj': backwards('conj'),
  'right-to-left-fixed': backwards('fixed'),
  'right-to-left-flat': backwards('flat'),
  'right-to-left-appos': backwards('appos'),
  'right-to-left-goeswith': fault(broken('part/X/2/goeswith a/ADV/0/root/Typo=Yes'), '2', BROKEN),
  'too-many-subjects': fault(
    verb('x/X/1/nsubj', 'y/X/1/csubj'),
    'nsubj',
    verb('x/X/1/nsubj', 'y/X/1/csubj:outer'),
    verb('x/X/1/nsubj:outer', 'y/X/1/csubj'),
  ),
  'too-many-objects': fault(
    verb('x/X/1/obj', 'y/X/1/obj'),
    'obj',
    verb('x/X/1/obj', 'y/X/2/obj'),
    verb('x/X/1/iobj', 'y/X/1/obj'),
  ),
  'obl-should-be-nmod': fault(
    verb('x/NOUN/1/obj', 'y/NOUN/2/obl'),
    'obl',
    verb('x/NOUN/1/obj', 'y/NOUN/2/obl', 'is/AUX/2/cop'),
    verb('x/NOUN/1/obj', 'y/NOUN/2/nmod'),
  ),
  'orphan-parent': fault(verb('x/X/1/obj', 'y/X/2/orphan'), 'orphan', verb('x/X/1/conj', 'y/X/2/orphan')),

  'rel-upos-det': tagged('det', 'ADJ', 'PRON', 'DET'),
  'rel-upos-nummod': tagged('nummod', 'ADJ', 'NOUN', 'NUM'),
  'rel-upos-advmod': tagged('advmod', 'NOUN', 'ADJ', 'ADV'),
  'rel-upos-expl': tagged('expl', 'ADV', 'PART', 'PRON'),
  'rel-upos-aux': tagged('aux', 'VERB', 'AUX', 'AUX'),
  'rel-upos-cop': tagged('cop', 'VERB', 'PRON', 'AUX'),
  'rel-upos-case': tagged('case', 'ADJ', 'NOUN', 'ADP'),
  'rel-upos-mark': tagged('mark', 'NOUN', 'VERB', 'SCONJ'),
  'rel-upos-cc': fault(
    verb('x/VERB/1/cc/ExtPos=VERB'),
    'cc',
    verb('x/VERB/1/cc/ExtPos=ADV'),
    verb('x/VERB/1/cc/ExtPos=CCONJ'),
  ),
  'rel-upos-punct': tagged('punct', 'SYM', 'PUNCT', 'PUNCT'),
  'rel-upos-fixed': fault(
    block('x/X/0/root/ExtPos=ADV y/PROPN/1/fixed'),
    'fixed',
    block('x/PROPN/0/root/ExtPos=ADV y/NOUN/1/fixed'),
    block('x/X/0/root/ExtPos=ADV y/PROPN/1/flat'),
  ),
  'upos-rel-punct': fault(verb('./PUNCT/1/det'), 'det', block('./PUNCT/0/root'), verb('./PUNCT/1/punct')),
  'flat-foreign-upos-feats': fault(
    block('x/NOUN/0/root y/X/1/flat:foreign/Foreign=Yes'),
    'NOUN',
    block('x/X/0/root/Foreign=Yes y/X/1/flat:foreign/Foreign=Yes'),
  ),
  'pron-det-without-prontype': fault(
    block('x/PRON/0/root/Case=Nom'),
    'Case=Nom',
    block('x/PRON/0/root/Case=Nom|PronType=Prs'),
  ),
  'verbform-fin-without-mood': fault(
    owls('=Inf', '=Fin'),
    'VerbForm=Fin',
    owls('VerbForm=Inf', 'Mood=Imp|VerbForm=Fin'),
    owls('VerbForm=Inf', 'Mood=Ind|VerbForm=Fin'),
  ),

  'leaf-mark-case': leaf('ADP', 'case', 'ADV/2/advmod'),
  'leaf-aux-cop': leaf('AUX', 'aux', 'PART/2/advmod/Polarity=Neg'),
  'leaf-det': {
    ...leaf('DET', 'det', 'ADP/2/case'),
    good: verb('x/DET/1/det/Poss=Yes|PronType=Prs', 'y/NOUN/2/nmod'),
  },
  'leaf-clf': leaf('NOUN', 'clf', 'NOUN/2/conj'),
  'leaf-cc': leaf('CCONJ', 'cc', 'CCONJ/2/conj'),
  'leaf-fixed': fault(
    block('x/X/0/root/ExtPos=ADV y/X/1/fixed z/X/2/dep'),
    'fixed',
    block('x/X/0/root/ExtPos=ADV y/X/1/fixed ,/PUNCT/2/punct'),
    block('x/X/0/root/ExtPos=ADV y/X/1/fixed z/X/1/dep'),
  ),
  'leaf-goeswith': fault(
    broken('a/ADV/0/root/Typo=Yes part/X/1/goeswith ./PUNCT/2/punct'),
    'goeswith',
    BROKEN,
    broken('a/ADV/0/root/Typo=Yes part/X/1/goeswith ./PUNCT/1/punct'),
  ),
  'leaf-punct': leaf('PUNCT', 'punct', 'PUNCT/2/punct'),

  'goeswith-gap': fault(
    broken('a/ADV/0/root/Typo=Yes b/X/1/dep part/X/1/goeswith'),
    '1',
    broken('a/ADV/0/root/Typo=Yes part/X/1/goeswith part/X/1/goeswith'),
  ),
  'goeswith-nospace': fault(
    changed(BROKEN, 'a part', 'apart', 'root\t_\t_', 'root\t_\tSpaceAfter=No'),
    'SpaceAfter=No',
    changed(BROKEN, 'goeswith\t_\t_', 'goeswith\t_\tSpaceAfter=No'),
  ),
  'goeswith-missing-typo': fault(
    changed(BROKEN, 'Typo=Yes', '_'),
    '_',
    changed(BROKEN, 'Typo', 'Abbr=Yes|Typo'),
    BROKEN,
  ),
  'goeswith-lemma': fault(changed(BROKEN, 'part\t_', 'part\tpart'), 'part', BROKEN, BROKEN),
  'goeswith-upos': fault(changed(BROKEN, '\tX', '\tNOUN'), 'NOUN', changed(BROKEN, 'X\t_', 'X\tNN'), BROKEN),
  'goeswith-feats': fault(changed(BROKEN, 'X\t_\t_', 'X\t_\tAbbr=Yes'), 'Abbr=Yes', BROKEN, BROKEN),
  'goeswith-edeps': fault(
    changed(BROKEN_WITH_DEPS, '1:goeswith', '1:dep'),
    '1:dep',
    BROKEN_WITH_DEPS,
    BROKEN_WITH_DEPS,
  ),
  'fixed-gap': fault(
    block('x/X/0/root/ExtPos=ADV y/X/1/dep z/X/1/fixed'),
    '1',
    block('x/X/0/root/ExtPos=ADV -/PUNCT/1/punct z/X/1/fixed'),
  ),
  'fixed-without-extpos': fault(
    verb('as/ADV/1/cc', 'well/ADV/2/fixed'),
    '_',
    verb('as/ADV/1/cc', 'well/ADV/2/conj'),
    verb('as/ADV/1/cc/ExtPos=CCONJ', 'well/ADV/2/fixed'),
  ),
};

const typos = (token: string, word: string) =>
  owls("don't\t_\t_\t_\t_", `don't\t_\t_\t_\t${token}`, 'AUX\t_\t_', `AUX\t_\t${word}`);

/** In the language `qa` of `LANGUAGE_DATA`. */
export const LANGUAGE_CASES: Record<string, Case> = {
  'invalid-word-with-space': fault(
    owls('\towl\t', '\tbarn owl\t'),
    'barn owl',
    owls('\towl\t', '\t10\u00A0000\t'),
  ),
  'feature-unknown': fault(feats('Numbr=Plur'), 'Numbr=Plur', feats('_'), OWLS),
  'feature-not-permitted': fault(
    feats('Case=Nom'),
    'Case=Nom',
    changed(misc('Lang=qb'), 'Number=Plur', 'Case=Nom'),
  ),
  'feature-value-unknown': fault(
    feats('Number=Plur,Sng'),
    'Number=Plur,Sng',
    feats('Number=Plur,Sing'),
    feats('Number=Plur,Sing'),
  ),
  'feature-upos-not-permitted': fault(feats('Definite=Def'), 'Definite=Def', OWLS),
  'feature-value-upos-not-permitted': fault(feats('Number=Dual'), 'Number=Dual', feats('Number=Sing')),
  'mwt-typo-repeated-at-word': fault(
    typos('Typo=Yes', 'Typo=Yes'),
    'Typo=Yes',
    typos('_', 'Typo=Yes'),
    typos('Typo=Yes', '_'),
  ),
  'unknown-deprel': fault(
    owls('nsubj', 'nsubj:pas'),
    'nsubj:pas',
    owls('nsubj', 'nsubj:pass'),
    owls('nsubj', 'nsubj:pass'),
  ),
  'unknown-edeprel': fault(deps('2:obl:att'), '2:obl:att', deps('2:nsubj:pass:xsubj'), deps('2:obl:at')),
  'aux-lemma': fault(owls('do\tAUX', 'did\tAUX'), 'did', owls('do\tAUX', 'be\tAUX')),
  'cop-lemma': fault(owls('\taux', '\tcop'), 'do', owls('\taux', '\tcop', 'do\tAUX', 'be\tAUX')),
};
