import { createRequire } from "node:module";
import type { Account } from "../../__tests__/rig";

/** Fills an account as one of the demo's. It is loaded this way because the seeds, like the tests, are not type-checked. */
export function seedDemo(account: Account, name: "every-area" | "shop"): Promise<void> {
  const { seed }: { seed(account: Account): Promise<void> } = createRequire(__filename)(
    `../../__tests__/seeds/${name}`,
  );
  return seed(account);
}
