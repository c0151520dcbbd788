/** The features that work with Grew's rules. */
import type { ServerFeature } from '../session';
import { serveChangeEverywhere } from './change-everywhere';
import { serveGrewFiles } from './grew-files';
import { serveRewrite } from './rewrite';

export const serveGrew: ServerFeature = (session) => ({
  ...serveRewrite(session),
  ...serveChangeEverywhere(session),
  ...serveGrewFiles(session),
});
