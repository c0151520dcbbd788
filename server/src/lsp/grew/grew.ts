/** The features that work with Grew's rules. */
import type { Feature } from '../session';
import { registerChangeEverywhere } from './change-everywhere';
import { registerGrewFiles } from './grew-files';
import { registerRewrite } from './rewrite';

export const registerGrew: Feature = (session) => ({
  ...registerRewrite(session),
  ...registerChangeEverywhere(session),
  ...registerGrewFiles(session),
});
