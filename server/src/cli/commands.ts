/** Every command. Only the one that is asked for is loaded, which keeps the start quick. */
import { Command } from 'commander';
import { withOutOption } from './out-option';
import { expandWildcards } from './wildcards';

interface Entry {
  readonly description: string;
  readonly load: () => Promise<Command>;
  /** A command gets the shared `--out`, which saves what it prints, unless it has no such result. */
  readonly printsResult?: false;
  /** The index of an argument that `--out` may replace, since the result is that file's next version. */
  readonly updatedArgument?: number;
}

const COMMANDS: Readonly<Record<string, Entry>> = {
  check: {
    description: 'find what breaks the CoNLL-U format or the UD guidelines',
    load: async () => (await import('./check')).checkCommand,
  },
  'language-data': {
    description: "download or update UD's data on each language, for the checks of levels 4 and 5",
    load: async () => (await import('./language-data')).languageDataCommand,
    printsResult: false,
  },
  stats: {
    description: 'measure size, non-projectivity and dependency distance',
    load: async () => (await import('./stats')).statsCommand,
  },
  search: {
    description: "find, count and group the matches of a request in Grew's language",
    load: async () => (await import('./search')).searchCommand,
  },
  explain: {
    description: "find the conditions that best predict a key, such as two words' order",
    load: async () => (await import('./explain')).explainCommand,
  },
  rewrite: {
    description: "change a treebank by rules in Grew's language",
    load: async () => (await import('./rewrite')).rewriteCommand,
    printsResult: false,
  },
  train: {
    description: 'train a linearizer or a parser, and save it',
    load: async () => (await import('./train')).trainCommand,
    printsResult: false,
  },
  linearize: {
    description: "predict each sentence's word order from its tree",
    load: async () => (await import('./linearize')).linearizeCommand,
  },
  evaluate: {
    description: 'score predicted word order against the attested',
    load: async () => (await import('./evaluate')).evaluateCommand,
  },
  parse: {
    description: 'fill in the heads and relations that are "_"',
    load: async () => (await import('./parse')).parseCommand,
  },
  combine: {
    description: 'vote on the trees of several parsers or annotators',
    load: async () => (await import('./combine')).combineCommand,
  },
  score: {
    description: "score a parser's or an annotator's trees against gold ones",
    load: async () => (await import('./score')).scoreCommand,
  },
  diff: {
    description: 'say what has changed in the annotation between two versions of a file',
    load: async () => (await import('./diff')).diffCommand,
  },
  agree: {
    description: 'measure how far annotators agree, and list where they do not',
    load: async () => (await import('./agree')).agreeCommand,
  },
  merge: {
    description: 'merge two edited versions of a file, cell by cell',
    load: async () => (await import('./merge')).mergeCommand,
    updatedArgument: 1,
  },
  'git-setup': {
    description: 'let git merge and diff through Stemma in a repository',
    load: async () => (await import('./git-setup')).gitSetupCommand,
    printsResult: false,
  },
  draw: {
    description: 'draw a sentence as SVG, or its tree as LaTeX',
    load: async () => (await import('./draw')).drawCommand,
  },
  review: {
    description: 'list the most suspicious arcs, each with a suggestion and its reasons',
    load: async () => (await import('./review')).reviewCommand,
  },
  report: {
    description: 'show a treebank at a glance, or several side by side, as one HTML file',
    load: async () => (await import('./report')).reportCommand,
  },
  lsp: {
    description: 'run the language server, for any editor',
    load: async () => (await import('./lsp')).lspCommand,
    printsResult: false,
  },
};

/** The commands that `args` do not name are stubs, with only what the list in the help needs. */
export function commandsFor(args: readonly string[]): Promise<Command[]> {
  const named = args.find((argument) => Object.hasOwn(COMMANDS, argument));
  return Promise.all(
    Object.entries(COMMANDS).map(
      async ([name, { description, load, printsResult = true, updatedArgument }]) => {
        if (name !== named) return new Command(name).description(description);
        const command = (await load()).description(description).hook('preAction', expandWildcards);
        return printsResult ? withOutOption(command, updatedArgument) : command;
      },
    ),
  );
}
