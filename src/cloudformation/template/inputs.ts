import { basename, extname } from "node:path";
import { partitionRegions } from "../../../generators/regions";
import { UsageError } from "../../model/errors";
import { unknownName } from "../../model/suggest";
import { kebabCase } from "../../model/words";

export interface TemplateOptions {
  /** The path of a CloudFormation template, in JSON or YAML. */
  readonly template: string;
  readonly parameters?: Readonly<Record<string, string>>;
  /** What `AWS::StackName` gives. By default the template's file name. */
  readonly stackName?: string;
  /** What `AWS::Region` gives. By default the project reads `AWS_REGION`. */
  readonly region?: string;
}

export interface Inputs {
  readonly stackName: string;
  readonly parameters: ReadonlyMap<string, string>;
  readonly region?: string | undefined;
  /** Parameters to treat as `NoEcho`, each by its `parameterKey`. */
  readonly hidden: ReadonlySet<string>;
  readonly nesting?: Nesting;
}

/** What a nested stack's parent passes to it. */
export interface Nesting {
  readonly className: string;
  /** Every parameter that the parent sets, and whether only Terraform will know its value. */
  readonly isDeferred: ReadonlyMap<string, boolean>;
}

/** Tells a parameter apart from those of the other stacks. `stack` is the name of a `ConvertedStack`. */
export function parameterKey(stack: string, logicalId: string): string {
  return `${stack} ${logicalId}`;
}

/** Checks the user's options, and fills in their defaults. */
export function inputsOf(options: TemplateOptions): Omit<Inputs, "hidden"> {
  const { region, parameters = {} } = options;
  const regions = Object.values(partitionRegions).flat();
  if (region !== undefined && !regions.includes(region))
    throw unknownName("region", region, regions, "Name a region such as eu-west-1.");
  return { stackName: stackNameOf(options), parameters: new Map(Object.entries(parameters)), region };
}

function stackNameOf({ stackName, template }: TemplateOptions): string {
  const stem = basename(template, extname(template)).replace(/\.(template|cfn)$/, "");
  const isLegal = (name: string): boolean => /^[A-Za-z][A-Za-z\d-]{0,127}$/.test(name);
  if (stackName === undefined) return [stem, kebabCase(stem)].find(isLegal) ?? kebabCase(`stack ${stem}`);
  if (isLegal(stackName)) return stackName;
  throw new UsageError("--stack-name takes a letter followed by up to 127 letters, digits and hyphens.");
}
