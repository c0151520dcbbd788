/** Loaded in a worker, elkjs listens for graphs by itself. */
import 'elkjs/lib/elk-worker.min.js';
