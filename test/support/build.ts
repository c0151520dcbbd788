import { execFileSync } from 'node:child_process';

/** The tests of the command and of the server run what ships. */
export default function build() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
}
