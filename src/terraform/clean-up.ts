const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const pending: (() => void)[] = [];

function runAll(): void {
  for (const cleanUp of pending.splice(0).reverse()) cleanUp();
  listen("off");
}

/** A program with a handler of its own decides whether to end. One without would die with no `exit` event. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  runAll();
  process.kill(process.pid, signal);
}

function listen(method: "prependListener" | "off"): void {
  const emitter: NodeJS.EventEmitter = process;
  emitter[method]("exit", runAll);
  for (const signal of signals) emitter[method](signal, onSignal);
}

/** Runs `cleanUp` if the process ends before the returned function is called. The latest runs first. */
export function ifInterrupted(cleanUp: () => void): () => void {
  if (pending.push(cleanUp) === 1) listen("prependListener");
  return () => {
    if (!pending.includes(cleanUp)) return;
    pending.splice(pending.indexOf(cleanUp), 1);
    if (pending.length === 0) listen("off");
  };
}
