import { createRequire } from "node:module";
import type { Account } from "../../__tests__/rig";

/** Fills an account as the demo's. It is loaded this way because the seeds, like the tests, are not type-checked. */
export function seedDemo(account: Account): Promise<void> {
  const { seed }: { seed(account: Account): Promise<void> } = createRequire(__filename)("../../__tests__/seeds/shop");
  return seed(account);
}
