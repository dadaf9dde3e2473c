import { newFolder } from "./measure";
import { emptyMix } from "./mix";
import { checkedResources, cli } from "./product";
import type { Result } from "./report";
import { serve } from "./server";

/** What it costs to look for every type, before there is any object to read. */
export async function empty(): Promise<Result> {
  const out = newFolder();
  const run = await cli(["import", "--out", out], await serve(emptyMix));
  checkedResources(out, {});
  const name = "An empty region: `import`";
  return { runs: { [name]: run }, targets: [{ name: `${name}: seconds`, value: run.seconds, atMost: 10 }] };
}
