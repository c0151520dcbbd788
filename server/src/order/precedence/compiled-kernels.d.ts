/** assembly/pair-network.ts as WebAssembly. `npm run build` writes the module that this declares. */
declare const bytes: Uint8Array;
export default bytes;
