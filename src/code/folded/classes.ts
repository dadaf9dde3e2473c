import { builtIn, call, imported, property, variable } from "../../model/expression";
import type { DefaultTags, Project, Stack } from "../../model/project";
import { bind, blank, group, parameter, run, type Statement } from "../../model/statement";
import { block } from "../../model/value";
import type { Shared } from "../../shape/fold/body";
import { constructType } from "../module-file";
import {
  accountNames,
  awsStack,
  constantsModule,
  homeRegion,
  ownStateKey,
  providerRegion,
  usePlainAddresses,
} from "./aws-stack";
import { propsTypeOf, type BodyCode } from "./body-code";
import { membersFor } from "./part-code";

/** A stack's stack.ts. */
export function stackClassFile(
  stack: Stack,
  project: Project,
  { tags, hasUntagged }: DefaultTags,
  code: BodyCode,
): Statement[] {
  const region = providerRegion(stack, project);
  const stateKey = ownStateKey(stack, project);
  const props = block({
    ...(project.app && { name: stack.name }),
    account: property(imported(constantsModule, "accounts"), accountNames(project).get(stack.account) ?? ""),
    ...(region !== homeRegion(project) && { region }),
    ...(stateKey && { stateKey }),
    ...(tags.entries.length > 0 && { defaultTags: tags }),
    ...(hasUntagged && { hasUntagged }),
  });
  return [
    ...code.heading,
    {
      kind: "class",
      exported: "export default",
      name: project.app ? "ImportedResources" : "Stack",
      base: awsStack,
      parameters: [parameter("scope", constructType), parameter("id", builtIn("string"))],
      body: [run(call(builtIn("super"), variable("scope"), variable("id"), props)), blank, ...code.statements],
    },
  ];
}

/** The file of the construct that twins share. */
export function constructClassFile(shared: Shared, code: BodyCode, { app }: Project): Statement[] {
  const { className, props, name } = shared;
  const propsType = propsTypeOf(shared);
  const taken = code.usedProps.map((one) => ({ name: one }));
  const parameters = [parameter("scope", constructType), parameter(name.name, builtIn("string"))];
  if (props.length > 0) parameters.push(parameter(code.passesProps ? "props" : taken, builtIn(propsType)));
  const opening = group(
    run(call(builtIn("super"), variable("scope"), variable(name.name))),
    // In an app, all that an imported construct holds has plain addresses already.
    ...(app ? [] : [run(call(usePlainAddresses, variable("this")))]),
  );
  const propsInterface: Statement = {
    kind: "interface",
    exported: "export",
    name: propsType,
    members: membersFor(props),
  };
  return [
    ...(props.length > 0 ? [propsInterface] : []),
    ...code.heading,
    {
      kind: "class",
      exported: "export",
      name: className,
      base: constructType,
      members: code.members,
      parameters,
      body: [
        opening,
        ...(code.passesProps && taken.length > 0 ? [bind(taken, variable("props"))] : []),
        ...code.statements,
      ],
    },
  ];
}
