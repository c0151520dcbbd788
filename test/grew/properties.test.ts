import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFile, sentencesOf } from '../../server/src/conllu/file';
import { isRefusal } from '../../server/src/edits/result';
import { applyEdits } from '../../server/src/edits/text-edit';
import { GrewError } from '../../server/src/grew/errors';
import { graphOf } from '../../server/src/grew/graph';
import { compileKey } from '../../server/src/grew/keys';
import { compileRequest, countMatches, findMatches } from '../../server/src/grew/request';
import { rewriteSentence } from '../../server/src/grew/rewrite';
import { compileRuleFile } from '../../server/src/grew/rule-file';
import { compileStrategy } from '../../server/src/grew/strategy';
import { conllu, graph, HORSES, matches, read } from './support';

interface Word {
  upos: string;
  gender: string | undefined;
  head: number;
  deprel: string;
  /** The head of an enhanced `a`. */
  extra: number | undefined;
}

const tag = fc.constantFrom('N', 'V');
const relation = fc.constantFrom('a', 'b', 'a:x');

/** Heads are any at all, so there are cycles, several roots and loops. */
const sentences = fc.integer({ min: 1, max: 5 }).chain((length) =>
  fc.array(
    fc.record({
      upos: tag,
      gender: fc.constantFrom('F', 'M', undefined),
      head: fc.nat(length),
      deprel: relation,
      extra: fc.option(fc.nat(length), { nil: undefined, freq: 2 }),
    }),
    { minLength: length, maxLength: length },
  ),
);

const textOf = (words: Word[]) =>
  conllu(
    words
      .map(({ upos, gender, head, deprel, extra }, index) =>
        [
          index + 1,
          'w _',
          upos,
          '_',
          gender ? `Gender=${gender}` : '_',
          head,
          deprel,
          extra === undefined ? '_' : `${extra}:a`,
        ].join(' '),
      )
      .join('\n'),
  );

/** A clause, and what it means, said directly of the words. Node 0 is the anchor. */
interface Clause {
  text: string;
  holds: (at: Record<string, number>, words: Word[]) => boolean;
}

function clauses(names: string[]): fc.Arbitrary<Clause> {
  const name = fc.constantFrom(...names);
  const labels = (words: Word[], from: number, to: number) =>
    to === 0
      ? []
      : [
          ...(words[to - 1].head === from ? [words[to - 1].deprel] : []),
          ...(words[to - 1].extra === from ? ['E:a'] : []),
        ];
  const everyNode = (words: Word[]) => [...Array(words.length + 1).keys()];
  const reaches = (words: Word[], from: number, to: number, steps = words.length): boolean =>
    from === to ||
    (steps > 0 &&
      everyNode(words).some(
        (next) => labels(words, from, next).length > 0 && reaches(words, next, to, steps - 1),
      ));

  return fc.tuple(name, name, tag, relation).chain(([x, y, upos, deprel]) => {
    const arrows: [string, (label: string) => boolean][] = [
      ['->', () => true],
      [`-[${deprel}]->`, (label) => label === deprel],
      [`-[^${deprel}]->`, (label) => label !== deprel],
      ['-[1=a, !2]->', (label) => label === 'a' || label === 'E:a'],
    ];
    const all: [string, (x: number, y: number, words: Word[]) => boolean][] = [
      [`${x} [upos=${upos}]`, (x, _, words) => words[x - 1]?.upos === upos],
      [`${x} [Gender<>F]|[!upos]`, (x, _, words) => x === 0 || words[x - 1].gender === 'M'],
      [
        `${x}.Gender = ${y}.Gender`,
        (x, y, words) => !!words[x - 1]?.gender && words[x - 1].gender === words[y - 1]?.gender,
      ],
      [`${x} < ${y}`, (x, y) => x + 1 === y],
      [`${x} >> ${y}`, (x, y) => x > y],
      [`length(${x},${y}) >= 2`, (x, y) => Math.abs(x - y) >= 2],
      [`${x} ->> ${y}`, (x, y, words) => reaches(words, x, y)],
      ...arrows.flatMap(([arrow, fits]): typeof all => [
        [`${x} ${arrow} ${y}`, (x, y, words) => labels(words, x, y).some(fits)],
        [`${y} ${arrow} ${x}`, (x, y, words) => labels(words, y, x).some(fits)],
        [`${x} ${arrow} *`, (x, _, words) => everyNode(words).some((to) => labels(words, x, to).some(fits))],
        [
          `* ${arrow} ${x}`,
          (x, _, words) => everyNode(words).some((from) => labels(words, from, x).some(fits)),
        ],
      ]),
    ];
    return fc
      .constantFrom(...all)
      .map(([text, holds]): Clause => ({ text, holds: (at, words) => holds(at[x], at[y], words) }));
  });
}

/** Every way to give nodes to more names. */
function* assignments(
  names: string[],
  size: number,
  given: Record<string, number>,
): Generator<Record<string, number>> {
  if (names.length === 0) return yield given;
  for (let node = 0; node <= size; node++) {
    const isTaken = Object.entries(given).some(
      ([other, at]) => at === node && !`${other}${names[0]}`.includes('$'),
    );
    if (!isTaken) yield* assignments(names.slice(1), size, { ...given, [names[0]]: node });
  }
}

const requests = fc.shuffledSubarray(['A', 'B', 'C', 'D$'], { minLength: 1, maxLength: 3 }).chain((names) =>
  fc.record({
    names: fc.constant(names),
    pattern: fc.array(clauses(names), { maxLength: 3 }),
    filters: fc.array(
      fc.subarray(['AA', 'Z$']).chain((own) =>
        fc.record({
          own: fc.constant(own),
          isWanted: fc.boolean(),
          body: fc.array(clauses([...names, ...own]), { maxLength: 2 }),
        }),
      ),
      { maxLength: 2 },
    ),
  }),
);

test('the matcher finds what brute force finds', () => {
  let withMatches = 0;
  const body = (names: string[], list: Clause[]) =>
    [...names.map((name) => `${name} []`), ...list.map(({ text }) => text)].join('; ');
  fc.assert(
    fc.property(requests, sentences, ({ names, pattern, filters }, words) => {
      const text = [
        `pattern { ${body(names, pattern)} }`,
        ...filters.map(
          (filter) => `${filter.isWanted ? 'with' : 'without'} { ${body(filter.own, filter.body)} }`,
        ),
      ].join(' ');
      const satisfying = (list: Clause[], more: string[], given = {}) =>
        [...assignments(more, words.length, given)].filter((at) =>
          list.every(({ holds }) => holds(at, words)),
        );
      const expected = satisfying(pattern, names)
        .filter((at) =>
          filters.every((filter) => satisfying(filter.body, filter.own, at).length > 0 === filter.isWanted),
        )
        .map((at) => names.map((name) => at[name]).join(' '));
      const found = matches(text, textOf(words));
      // Where two edges join the same nodes, Grew may count the same nodes twice.
      const hasDoubleEdge = words.some(({ head, extra }) => head === extra);
      expect(hasDoubleEdge ? [...new Set(found)] : found, text).toEqual(expected);
      withMatches += Number(expected.length > 0);
    }),
    { numRuns: 1000 },
  );
  expect(withMatches).toBeGreaterThan(150);
});

const COMMANDS = [
  'X.upos = Z',
  'Y.Gender = X.upos',
  'del_feat Y.Gender',
  'e.2 = y',
  'del_edge e',
  'del_node X',
  'shift X ==> Y',
  'add_edge Y -[b]-> X',
  'add_node N :> Y',
  'unorder X; insert X :< Y',
  'append_feats X ==> Y',
];

/** What people do to files: other line ends, a lost or added tab, stray text, decomposed accents, odd lists. */
const damaged = fc
  .tuple(
    sentences,
    fc.array(fc.tuple(fc.nat(), fc.constantFrom('', '\t', ' ', '\n', '|', '#', '9', '-', '.1', 'e\u0301')), {
      maxLength: 2,
    }),
  )
  .map(([words, slips]) =>
    slips.reduce(
      (text, [at, typed]) => text.slice(0, at % text.length) + typed + text.slice((at % text.length) + 1),
      textOf(words),
    ),
  );

test('a rewrite leaves unmatched sentences byte for byte, and in others the rows that it has no reason to change', () => {
  const seen = { unmatched: 0, changed: 0 };
  fc.assert(
    fc.property(
      fc.array(damaged, { minLength: 1, maxLength: 4 }),
      fc.constantFrom('\n', '\r\n'),
      fc.shuffledSubarray(COMMANDS, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      (blocks, lineEnd, commands, updatesDeps) => {
        const text = `rule r { pattern { e: X -[a]-> Y; X [upos=V] } commands { ${commands.join('; ')} } }`;
        const file = compileRuleFile({ text });
        const strategy = compileStrategy('Pick(r)', file);
        for (const { sentence } of sentencesOf(readFile(blocks.join('').replaceAll('\n', lineEnd)))) {
          const result = rewriteSentence(sentence, strategy, { scheme: 'ud', updatesDeps });
          const before = graphOf(sentence);
          if (!before || countMatches(file.rules[0].request, before) === 0) {
            expect(result).toMatchObject({ edits: [] });
            seen.unmatched++;
          } else if (!isRefusal(result) && result.edits.length > 0) {
            const after = applyEdits(sentence.text, result.edits);
            expect(after.replaceAll(lineEnd, '')).not.toMatch(/[\r\n]/);
            if (commands.every((command) => COMMANDS.indexOf(command) < COMMANDS.indexOf('del_edge e')))
              expect(new Set(result.edits.map(({ start }) => start.line)).size).toBeLessThanOrEqual(2);
            seen.changed++;
          }
        }
      },
    ),
    { numRuns: 1000 },
  );
  expect(Math.min(seen.unmatched, seen.changed)).toBeGreaterThan(100);
});

const REQUEST = `pattern { e: X -[1=nsubj|"obj", !deep]-> Y; X [upos=VERB, form<>re"a\\(b\\)*"]|[ExtPos=A/upos=A]; f: Y -[^a:b]-> Z$;
  X.lemma = /[a-z]+/i; length(X,Y) >= 2; e >< f; Y < Z$; X ->> Y; !meta.a } without { * -[re"x"]-> X; 1 < X.n } global { is_tree; a = b|c }`;
const KEY = '(X.ExtPos/upos, X#Y, X <-> Y, length(X,Y) - height(X), X.n[gap=1, max=3], meta.a)';
const RULES = `import "a.grs" package p { rule r (l from "l") { pattern { e: X -[nsubj]-> Y; Y [lemma=l.a] } commands {
  add_node N :> Y; N.form = Y.form[1:-1] + "s" + m.b; add_edge f: X -> N; f.label = e.label; del_edge e; del_feat f.2;
  add_edge N -[1=a, 2=f.1]-> Y; shift_out X =[^a|b]=> N; append_feats "+" X =[re"V.*"]=> N; unorder Y; insert Y :< X; del_node Y } }
#BEGIN m
b
c
#END
} strat main { Seq(Onf(p), If(p.r, Empty, Try(Pick(Iter(Alt(p, a)))))) }`;

/** A valid text with a few pieces deleted or replaced, by other pieces or by anything. */
function mutations(valid: string) {
  const pieces = valid.match(/\w+|\s+|[-=<>[\]]+|[^]/g)!;
  const piece = fc.oneof(
    fc.constantFrom(...pieces),
    fc.constantFrom('', 'constructor', '__proto__'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  return fc
    .array(fc.tuple(fc.nat(pieces.length - 1), piece), { maxLength: 3 })
    .map((changes) => changes.reduce((all, [at, text]) => all.with(at, text), pieces).join(''));
}

const FILES: Record<string, string> = { 'a.grs': '', l: 'a\nhorse' };
const PAIR = compileRequest('pattern { X -> Y }');

test.each([
  ['request', REQUEST, (text: string) => countMatches(compileRequest(text), graph(HORSES))],
  ['key', KEY, (text: string) => compileKey(text, PAIR).valueIn(findMatches(PAIR, graph(HORSES))[1])],
  [
    'rule file',
    RULES,
    (text: string) => {
      const file = compileRuleFile({ text }, (path) => ({
        path,
        text: Object.hasOwn(FILES, path) ? FILES[path] : '?',
      }));
      return rewriteSentence(read(HORSES), compileStrategy('main', file), { scheme: 'ud' });
    },
  ],
])('a mangled %s runs, or gets an error with a place in it', (_, valid, run) => {
  run(valid);
  fc.assert(
    fc.property(
      fc.oneof({ weight: 9, arbitrary: mutations(valid) }, fc.string({ unit: 'binary' })),
      (text) => {
        try {
          run(text);
        } catch (error) {
          if (!(error instanceof GrewError)) throw error;
          const { path, line, column } = error.place;
          if (path !== undefined) return;
          expect(column).toBeGreaterThan(0);
          expect(column).toBeLessThanOrEqual(text.split(/\r\n|\r|\n/)[line - 1].length + 1);
          expect(error.message).toMatch(/^[A-Z].*[.?]$/s);
        }
      },
    ),
    { numRuns: 1000 },
  );
});

test('text that is huge or deeply nested is refused', () => {
  for (const text of [
    `strat main { ${'Onf('.repeat(20_000)}`,
    'package p {'.repeat(20_000),
    `import "${'\\a'.repeat(200_000)}`,
  ])
    expect(() => compileRuleFile({ text })).toThrow(GrewError);
});
