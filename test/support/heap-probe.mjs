// Loaded into a server under test, it answers any message with the bytes that survive a collection.
process.on('message', () => {
  globalThis.gc();
  process.send(process.memoryUsage().heapUsed);
});
