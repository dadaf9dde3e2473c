import type { Target } from "../../catalog/cloudformation";
import { assume } from "../../model/choice";
import { fromProvider } from "../../model/expression";
import { block, type Value } from "../../model/value";
import { asString, concatenate } from "./coerce";
import { namePrefix } from "./loops";
import type { Paths } from "./paths";
import type { Site, StackBuilder } from "./stack-builder";
import { valueOf } from "./term";

/** Declares a provider that acts in another account, through a role that the template names. */
export function providerFor(
  { role, region }: NonNullable<Target["assumes"]>,
  paths: Paths,
  { owner, guards }: Site,
  stack: StackBuilder,
): Value {
  const valueAt = (path: string): Value => asString(guards.reduce(assume, valueOf(paths.follow(undefined, path))));
  // All nested stacks and all rounds of a loop share one set of aliases.
  const alias = concatenate(["peer-", namePrefix(guards), `-${owner}`]);
  const config = block({ alias, region: valueAt(region), assumeRole: [block({ roleArn: valueAt(role) })] });
  return stack.construct(`${owner} peer`, fromProvider("provider", "AwsProvider"), config, guards);
}
