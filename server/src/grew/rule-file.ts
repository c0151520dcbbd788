/** A `.grs` file with all that it imports: rules, packages and strategies. */
import { splitLines } from '../conllu/blocks';
import { grouped } from '../wording/figures';
import { compileCommand, type Command } from './commands';
import { GrewError, type SourcePlace } from './errors';
import { joinLexicons, readLexicon, type RuleLexicon } from './lexicon';
import { MAX_BRACKET_DEPTH, MAX_FILES } from './limits';
import { requestOf, type Request } from './request';
import { Scope, type Mention } from './scope';
import { parseRuleFile } from './syntax/parse';
import type { Declaration, RuleSyntax, StrategySyntax, Term } from './syntax/syntax-tree';

export interface RuleSource {
  /** Must be the same each time that one file is read, so that a file that includes itself is noticed. */
  readonly path?: string;
  readonly text: string;
}

/** Reads the file that `from` calls `name`. If it throws, the error's message is reported at that name. */
export type ReadFile = (name: string, from: string | undefined) => RuleSource;

interface Declared {
  /** With its packages, as in `tidy.lemma`. */
  readonly name: string;
  /** Of the name. */
  readonly place: SourcePlace;
}

export type Comment = Pick<Term, 'text' | 'place'>;

export interface RewriteRule extends Declared {
  readonly kind: 'rule';
  /** The lines of comment right above the rule, without their `%`. */
  readonly comments: readonly Comment[];
  readonly request: Request;
  readonly requestText: string;
  readonly commands: readonly Command[];
}

export interface NamedStrategy extends Declared {
  readonly kind: 'strategy';
  readonly syntax: StrategySyntax;
  /** Where the names in it are looked up first. */
  readonly home: Package;
}

export interface Package {
  readonly kind: 'package';
  /** `tidy.`, or nothing for the file itself. */
  readonly prefix: string;
  readonly parent: Package | undefined;
  readonly members: Map<string, RewriteRule | NamedStrategy | Package>;
}

export interface RuleFile {
  readonly top: Package;
  /** Those of every package, in the order in which they are written. */
  readonly rules: readonly RewriteRule[];
  readonly strategies: readonly NamedStrategy[];
  readonly mentions: readonly Mention[];
}

interface Loader {
  readonly read: (name: Term) => RuleSource;
  readonly rules: RewriteRule[];
  readonly strategies: NamedStrategy[];
  readonly mentions: Mention[];
  /** The paths of the files that are being read, outermost first. */
  readonly open: (string | undefined)[];
}

/** Throws a `GrewError` at the first mistake. The names in a strategy are looked up by `compileStrategy`. */
export function compileRuleFile(file: RuleSource, readFile?: ReadFile): RuleFile {
  let filesRead = 0;
  const read = ({ text: name, place }: Term): RuleSource => {
    if (!readFile) throw new GrewError('These rules are in no folder, so they cannot read a file.', place);
    if (++filesRead > MAX_FILES)
      throw new GrewError(`This is past the limit of ${grouped(MAX_FILES)} files.`, place);
    try {
      return readFile(name, place.path);
    } catch (error) {
      throw new GrewError(error instanceof Error ? error.message : String(error), place);
    }
  };
  const top: Package = { kind: 'package', prefix: '', parent: undefined, members: new Map() };
  const loader: Loader = { read, rules: [], strategies: [], mentions: [], open: [] };
  loadFile(file, top, loader);
  return { top, rules: loader.rules, strategies: loader.strategies, mentions: loader.mentions };
}

function loadFile({ path, text }: RuleSource, home: Package, loader: Loader): void {
  const lines = splitLines(text);
  const load = (declaration: Declaration, into: Package): void => {
    if (declaration.kind === 'file') loadOtherFile(declaration.keyword, declaration.file, into, loader);
    else if (declaration.kind === 'package') {
      const inner = addPackage(into, declaration.name);
      for (const member of declaration.declarations) load(member, inner);
    } else {
      const declared = { name: into.prefix + declaration.name.text, place: declaration.name.place };
      const member: RewriteRule | NamedStrategy =
        declaration.kind === 'rule'
          ? {
              kind: 'rule',
              ...declared,
              comments: commentsAbove(lines, declaration.keyword.place),
              requestText: requestTextOf(lines, declaration),
              ...compileRule(declaration, loader),
            }
          : { kind: 'strategy', ...declared, syntax: declaration.strategy, home: into };
      addMember(into, declaration.name, member);
      if (member.kind === 'rule') loader.rules.push(member);
      else loader.strategies.push(member);
    }
  };
  loader.open.push(path);
  for (const declaration of parseRuleFile(text, path)) load(declaration, home);
  loader.open.pop();
}

/** `import` makes a package with the file's name, and `include` does not. */
function loadOtherFile(keyword: Term, name: Term, home: Package, loader: Loader): void {
  const file = loader.read(name);
  if (loader.open.includes(file.path) || loader.open.length > MAX_BRACKET_DEPTH)
    throw new GrewError(`The files go round in a circle at ${name.text}.`, name.place);
  const packageName = { ...name, text: name.text.replace(/^.*[/\\]|\.grs$/g, '') };
  loadFile(file, keyword.text === 'import' ? addPackage(home, packageName) : home, loader);
}

function addPackage(parent: Package, name: Term): Package {
  const inner: Package = {
    kind: 'package',
    prefix: `${parent.prefix}${name.text}.`,
    parent,
    members: new Map(),
  };
  addMember(parent, name, inner);
  return inner;
}

function addMember(
  { members }: Package,
  { text, place }: Term,
  member: RewriteRule | NamedStrategy | Package,
): void {
  const other = members.get(text);
  if (other)
    throw new GrewError(`Expected a new name, but there is a ${other.kind} named ${text} already.`, place);
  members.set(text, member);
}

function compileRule(syntax: RuleSyntax, loader: Loader): Pick<RewriteRule, 'request' | 'commands'> {
  const scope = new Scope(lexiconsOf(syntax, loader));
  const request = requestOf(syntax.items, scope);
  const commandScope = scope.inner();
  const commands = syntax.commands.map((command) => compileCommand(command, commandScope));
  for (const mention of scope.mentions) loader.mentions.push(mention);
  return { request, commands };
}

function lexiconsOf({ lexiconFiles, lexicons }: RuleSyntax, loader: Loader): RuleLexicon[] {
  const byName = new Map<string, RuleLexicon>();
  const add = (lexicon: RuleLexicon, place: SourcePlace): void => {
    const other = byName.get(lexicon.name);
    byName.set(lexicon.name, other ? joinLexicons(other, lexicon, place) : lexicon);
  };
  for (const { name, file } of lexiconFiles) {
    const { path, text } = loader.read(file);
    add(readLexicon(name.text, text, { path, line: 1, column: 1, length: 0 }), name.place);
  }
  for (const { text, place } of lexicons) {
    const [heading, ...lines] = splitLines(text);
    const start = { ...place, length: heading.length };
    // The empty first line keeps the numbers of the others right.
    add(
      readLexicon(heading.slice('#BEGIN'.length).trim(), ['', ...lines.slice(0, -1)].join('\n'), start),
      start,
    );
  }
  return [...byName.values()];
}

/** Without the indentation of its first line. */
function requestTextOf(lines: readonly string[], { items, commandsKeyword }: RuleSyntax): string {
  const [start, end] = [(items.at(0)?.keyword ?? commandsKeyword).place, commandsKeyword.place];
  const own = lines.slice(start.line - 1, end.line);
  own[own.length - 1] = own[own.length - 1].slice(0, end.column - 1);
  own[0] = own[0].slice(start.column - 1);
  const indentation = new RegExp(`^\\s{0,${start.column - 1}}`);
  return own
    .map((line) => line.replace(indentation, ''))
    .join('\n')
    .trimEnd();
}

function commentsAbove(lines: readonly string[], { path, line }: SourcePlace): Comment[] {
  let first = line - 1;
  while (first > 0 && lines[first - 1].trimStart().startsWith('%')) first--;
  return lines.slice(first, line - 1).map((written, index) => {
    const rest = written.replace(/^\s*%+\s*/, '');
    const text = rest.trimEnd();
    const column = written.length - rest.length + 1;
    return { text, place: { path, line: first + index + 1, column, length: text.length } };
  });
}
