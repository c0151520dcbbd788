import { setFlagsFromString } from 'node:v8';

/**
 * V8 is tuned for long runs. On a treebank of usual size, compiling is a quarter of the work. Do not add
 * `--max-inlined-bytecode-size`: V8 aborts if that changes while it compiles in the background.
 */
const SHORT_RUN_FLAGS = [
  '--max-inlined-bytecode-size-cumulative=100',
  '--no-turbo-loop-peeling',
  // Few objects outlive their sentence, so waking other threads to collect garbage costs more than it saves.
  '--no-parallel-scavenge',
];

/** For a command that takes a few seconds on a treebank of usual size. */
export function tuneForShortRun(): void {
  setFlagsFromString(SHORT_RUN_FLAGS.join(' '));
}
