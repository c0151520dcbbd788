/** VS Code gives this to every webview. It may be called once. */
declare function acquireVsCodeApi(): {
  postMessage: (message: unknown) => void;
  getState: () => unknown;
  setState: (state: unknown) => void;
};

declare module '*.css';
declare module 'elkjs/lib/elk-worker.min.js';
