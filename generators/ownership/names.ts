import type { Candidate } from "../kit/rule";
import { ownedBy, type Verdict } from "../kit/verdict";

interface NameRule {
  readonly owner: string;
  readonly form: RegExp;
  readonly types: readonly string[];
}

const roles = ["aws_iam_role"];

/** What an organization's services put in an account, where no stack that we can see may list it. */
const rules: readonly NameRule[] = [
  {
    owner: "Control Tower",
    // Users make the role for blueprints themselves.
    form: /^((\/aws\/lambda\/)?aws-controltower[-/]|(StackSet-)?AWSControlTower(?!BlueprintAccess))/,
    types: [
      ...roles,
      "aws_cloudtrail",
      "aws_cloudwatch_event_rule",
      "aws_cloudwatch_log_group",
      "aws_config_config_rule",
      "aws_iam_policy",
      "aws_lambda_function",
      "aws_s3_bucket",
      "aws_sns_topic",
    ],
  },
  { owner: "AWS Organizations", form: /^OrganizationAccountAccessRole$/, types: roles },
  { owner: "CloudFormation StackSets", form: /^stacksets-exec-[\da-f]{32}$/, types: roles },
  { owner: "Systems Manager Quick Setup", form: /^AWS-QuickSetup-/, types: roles },
];

/** The service whose form of name an object has. */
export function ownerByName({ type, importId, exposes }: Candidate): Verdict | undefined {
  const forType = rules.filter(({ types }) => types.includes(type));
  if (forType.length === 0) return undefined;
  const name = exposes.name ?? (importId.startsWith("arn:") ? importId.split(/[:/]/).at(-1) : importId) ?? "";
  const owner = forType.find(({ form }) => form.test(name))?.owner;
  return owner === undefined ? undefined : ownedBy(owner, `its name is ${name}`);
}
