import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { javaScriptPattern } from "../../src/cloudformation/template/patterns";

interface Parameter {
  readonly Type?: string;
  readonly AllowedValues?: readonly unknown[];
  readonly AllowedPattern?: string;
  readonly MinLength?: number | string;
  readonly MaxLength?: number | string;
  readonly MinValue?: number | string;
}

const account = "123456789012";
const id = "0123456789abcdef0";

/** Values by what a parameter's type or name says that it holds. The first that fits is taken. */
const samples: readonly [RegExp, string][] = [
  [/Subnet::Id/, `subnet-${id}`],
  [/SecurityGroup::Id/, `sg-${id}`],
  [/VPC::Id|vpc(id)?$/i, `vpc-${id}`],
  [/Image::Id|ami(id)?$/i, `ami-${id}`],
  [/AvailabilityZone|AZ\d?$/, "us-east-1a"],
  [/role.*arn/i, `arn:aws:iam::${account}:role/sample`],
  [/secret.*arn/i, `arn:aws:secretsmanager:us-east-1:${account}:secret:sample`],
  [/arns?$/i, `arn:aws:sns:us-east-1:${account}:sample`],
  [/cidr|range|location/i, "10.0.0.0/16"],
  [/account/i, account],
  [/directoryid/i, "d-0123456789"],
  [/region/i, "us-west-2"],
  [/mail/i, "someone@example.com"],
  [/^domainname$/i, "sample"],
  [/certificate/i, `arn:aws:acm:us-east-1:${account}:certificate/sample`],
  [/endpoint.*dns/i, `vpce-${id}-sample.execute-api.us-east-1.vpce.amazonaws.com`],
  [/domain|dns/i, "example.com"],
  [/password/i, "Sample1234567890"],
  [/apikey/i, "sample1234567890sample"],
  [/url$/i, "https://example.com/sample"],
];
const others = ["sample", "samplesample", "Sample-1234567890", "SAMPLE", "1", "10.0.0.1", "/sample", "sample/", ""];

function valueFor(name: string, parameter: Parameter): string {
  const { Type = "", AllowedValues = [], AllowedPattern = ".*", MinLength = 0, MaxLength = Infinity } = parameter;
  if (AllowedValues.length > 0) return String(AllowedValues[0]);
  if (Type.includes("Number")) return String(parameter.MinValue ?? 1);
  const likely = samples.filter(([sign]) => sign.test(Type) || sign.test(name)).map(([, value]) => value);
  const candidates = [
    ...likely,
    ...others,
    ...samples.map(([, value]) => value),
    ...["pcx", "rtb", "fsvol"].map((kind) => `${kind}-${id}`),
  ];
  const fits = (value: string): boolean =>
    value.length >= Number(MinLength) && value.length <= Number(MaxLength) && matches(AllowedPattern, value);
  const value = candidates.find(fits) ?? "sample";
  return Type.includes("List") ? Array<string>(6).fill(value).join() : value;
}

/** As in the converted project, a pattern with syntax that only Java has is not checked. */
function matches(written: string, value: string): boolean {
  const { pattern = ".*", flags } = javaScriptPattern(written) ?? {};
  return new RegExp(`^(?:${pattern})$`, flags).test(value);
}

/** A plausible value for each environment variable that a converted project awaits. */
export function madeUpValues(template: string, awaited: readonly string[]): Record<string, string> {
  const document: { Parameters?: Record<string, Parameter> } = parse(readFileSync(template, "utf8"), {
    logLevel: "silent",
    uniqueKeys: false,
  });
  const bare = (name: string): string => name.replaceAll("_", "").toLowerCase();
  const parameters = Object.entries(document.Parameters ?? {});
  const values = awaited.map((key): [string, string] => {
    const [name = key, parameter = {}] = parameters.find(([one]) => bare(`PARAM${one}`) === bare(key)) ?? [];
    return [key, valueFor(name, parameter)];
  });
  return { ...Object.fromEntries(values), AWS_REGION: "us-east-1", AWS_ACCOUNT_ID: account };
}
