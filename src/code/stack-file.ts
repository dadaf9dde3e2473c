import { globalHome } from "../../generators/regions";
import { ignoredTags } from "../model/ignored-tags";
import { addedFolder, type LinkedStack, type Module, type Project } from "../model/project";
import { globalRegion } from "../model/resource";
import { stateLocation } from "../model/state-location";
import { Imports } from "./imports";
import { frameworkOf } from "./packages";
import {
  array,
  assignment,
  call,
  comment,
  name,
  object,
  paragraphs,
  print,
  property,
  scalar,
  string,
  type Doc,
  type Expression,
} from "./syntax";
import { templateText } from "./template-text";

/** A stack's provider, its backend, and the calls that wire its modules together. */
export function stackSource(stack: LinkedStack, project: Project): string {
  const { core, provider, pinnedProvider } = frameworkOf(project.settings);
  const imports = new Imports("../..");
  imports.add(core, "TerraformStack");
  imports.add("constructs", "Construct", true);
  imports.add(`${provider}/lib/provider`, "AwsProvider");

  const setUp = [
    call("new AwsProvider", [name("this"), string("aws"), providerConfig(stack, project)]),
    ...backend(stack, project, imports),
    override("terraform.required_version", string(requiredVersion(stack, project))),
    ...(pinnedProvider ? [override("terraform.required_providers.aws.version", string(pinnedProvider))] : []),
  ];

  const wired = stack.modules.filter(({ file }) => !file.startsWith(addedFolder));
  const needed = new Set(wired.flatMap(({ needs }) => needs));
  const wiring = wired.map((module) => {
    imports.add(`./${module.file.replace(/\.ts$/, "")}`, module.functionName);
    return print([wire(module, needed), ";"], 2);
  });

  const body = [paragraphs(setUp.map(({ doc }) => print([doc, ";"], 2))), paragraphs(wiring)].filter(Boolean);
  return `${imports.toString()}

export default class Stack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);

${body.join("\n\n")}
  }
}
`;
}

function wire({ functionName, needs, gives }: Module, needed: ReadonlySet<string>): Doc {
  const invocation = call(functionName, [name("this"), ...(needs.length > 0 ? [object(needs)] : [])]);
  const results = gives.filter((variable) => needed.has(variable));
  return results.length > 0 ? ["const ", assignment(object(results).doc, " =", invocation)] : invocation.doc;
}

function providerConfig(stack: LinkedStack, { accounts, settings }: Project): Expression {
  const { partition = "aws", profile, roleArn } = accounts.find(({ id }) => id === stack.account) ?? {};
  const text = (value: string): Expression => string(templateText(value));
  const { keys, keyPrefixes } = ignoredTags(settings);
  const tags = object([property("keys", array(keys.map(text))), property("keyPrefixes", array(keyPrefixes.map(text)))]);
  return object(
    [
      property("region", string(stack.region === globalRegion ? globalHome(partition) : stack.region)),
      // With one account the environment can name the profile, which each teammate may call something else.
      ...(profile && accounts.length > 1 ? [property("profile", text(profile))] : []),
      ...(roleArn ? [property("assumeRole", array([object([property("roleArn", text(roleArn))])]))] : []),
      property("allowedAccountIds", array([string(stack.account)])),
      [comment("Others put these tags on your resources and depend on them."), property("ignoreTags", array([tags]))],
    ],
    true,
  );
}

function backend(stack: LinkedStack, { settings }: Project, imports: Imports): Expression[] {
  const location = stateLocation(stack.name, settings);
  if (location.kind !== "s3") return [];
  const config = [
    property("bucket", string(location.bucket)),
    property("key", string(location.key)),
    property("region", string(location.region)),
    property("encrypt", scalar(true)),
  ];
  return [
    call(`new ${imports.add(frameworkOf(settings).core, "S3Backend")}`, [name("this"), object(config, true)]),
    override("terraform.backend.s3.use_lockfile", scalar(true)),
  ];
}

/** Import blocks came with Terraform 1.5, removed blocks with 1.7 and locking in S3 with 1.10. */
function requiredVersion({ retired }: LinkedStack, { settings }: Project): string {
  return settings.backend ? ">= 1.10" : retired.length > 0 ? ">= 1.7" : ">= 1.5";
}

function override(path: string, value: Expression): Expression {
  return call("this.addOverride", [string(path), value]);
}
