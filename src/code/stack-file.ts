import { globalHome } from "../../generators/regions";
import {
  builtIn,
  call,
  commented,
  construct,
  fromCore,
  fromProvider,
  imported,
  method,
  variable,
  verbatim,
} from "../model/expression";
import { ignoredTags } from "../model/ignored-tags";
import { addedFolder, type LinkedStack, type Project, type Stack } from "../model/project";
import { globalRegion } from "../model/resource";
import { stateLocation } from "../model/state-location";
import { bind, blank, parameter, run, type Parameter, type Statement } from "../model/statement";
import { block, is, type Block, type Value } from "../model/value";
import { untaggedAlias } from "./declaration";
import { constructType, objectOf } from "./module-file";
import { frameworkOf, type Framework } from "./packages";
import { templateText } from "./template-text";

export const self = variable("this");
const awsProvider = fromProvider("provider", "AwsProvider");

/** A subclass of `TerraformStack`. Its constructor takes a scope, a name called `id`, and the other parameters. */
export function stackClass(
  name: string,
  id: string,
  others: readonly Parameter[],
  body: readonly Statement[],
): Statement {
  return {
    kind: "class",
    name,
    base: fromCore("TerraformStack"),
    parameters: [parameter("scope", constructType), parameter(id, builtIn("string")), ...others],
    body: [run(call(builtIn("super"), variable("scope"), variable(id))), blank, ...body],
  };
}

/** A provider, data source, backend or other construct of the stack. An empty config is left out. */
export function newConstruct(className: Value, id: string, config: Value): Value {
  const isEmpty = is(config, "block") && Object.keys(config.fields).length === 0;
  return construct(className, self, verbatim(id), ...(isEmpty ? [] : [config]));
}

export function provider(config: Block): Statement {
  return run(newConstruct(awsProvider, "aws", config));
}

export function providerPin({ pinsProvider, catalog }: Framework): Statement[] {
  return pinsProvider ? [override("terraform.required_providers.aws.version", catalog.providerVersion)] : [];
}

/** An imported stack's provider, its backend, and the calls that wire its modules together. */
export function stackSource(stack: LinkedStack, project: Project): Statement[] {
  const wired = stack.modules.filter(({ file }) => !file.startsWith(addedFolder));
  const needed = new Set(wired.flatMap(({ needs }) => needs));
  const wiring = wired.map(({ file, functionName, needs, gives }) => {
    const callee = imported(`./${file.replace(/\.ts$/, "")}`, functionName);
    const results = gives.filter((name) => needed.has(name)).map((name) => ({ name }));
    return bind(results, call(callee, self, ...(needs.length > 0 ? [objectOf(needs)] : [])));
  });
  const body = [
    ...providers(stack, project),
    ...backend(stack, project),
    override("terraform.required_version", requiredVersion(stack, project)),
    ...providerPin(frameworkOf(project.settings, project.catalog)),
    blank,
    ...wiring,
  ];
  return [{ ...stackClass("Stack", "id", [], body), exported: "export default" }];
}

function providers(stack: LinkedStack, project: Project): Statement[] {
  const { fields } = providerConfig(stack, project);
  const { tags, hasUntagged } = stack.defaults;
  const untagged = newConstruct(awsProvider, `aws-${untaggedAlias}`, block({ alias: untaggedAlias, ...fields }));
  return [
    provider(block({ ...fields, ...(tags.entries.length > 0 && { defaultTags: [block({ tags })] }) })),
    ...(hasUntagged ? [run(untagged)] : []),
  ];
}

function providerConfig(stack: LinkedStack, { accounts, settings }: Project): Block {
  const { partition = "aws", profile, roleArn } = accounts.find(({ id }) => id === stack.account) ?? {};
  const { keys, keyPrefixes } = ignoredTags(settings);
  const tags = block({ keys: [...keys], keyPrefixes: [...keyPrefixes] });
  return block({
    region: stack.region === globalRegion ? globalHome(partition) : stack.region,
    // With one account the environment can name the profile, which each teammate may call something else.
    ...(profile && accounts.length > 1 && { profile }),
    ...(roleArn && { assumeRole: [block({ roleArn })] }),
    allowedAccountIds: [stack.account],
    ignoreTags: commented("Others put these tags on your resources and depend on them.", [tags]),
  });
}

function backend(stack: LinkedStack, { settings }: Project): Statement[] {
  const location = stateLocation(stack, settings);
  if (location.kind !== "s3") return [];
  const { bucket, key, region } = location;
  const config = block({ bucket: verbatim(bucket), key: verbatim(key), region, encrypt: true });
  return [run(construct(fromCore("S3Backend"), self, config)), override("terraform.backend.s3.use_lockfile", true)];
}

/** Import blocks came with 1.5. Locking in S3 came with 1.10, and so did OpenTofu's `lifecycle` in a removed block. */
export function requiredVersion({ retired }: Pick<Stack, "retired">, { settings, resources }: Project): string {
  if (settings.backend || retired.length > 0) return ">= 1.10";
  // Terraform 1.5 would look for an id with its escapes still in it.
  return resources.some(({ importId }) => templateText(importId) !== importId) ? ">= 1.6" : ">= 1.5";
}

function override(path: string, value: Value): Statement {
  return run(method(self, "addOverride", path, value));
}
