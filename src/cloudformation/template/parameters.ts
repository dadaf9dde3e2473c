import { choice } from "../../model/choice";
import { UsageError } from "../../model/errors";
import { method, typed, variable, verbatim } from "../../model/expression";
import { unknownName } from "../../model/suggest";
import { block, type Block, type Expression, type Value } from "../../model/value";
import { slug } from "../../model/words";
import { asBoolean, helperCall, splitToken } from "./coerce";
import { stackNameVariable, type Place, type Prop } from "./conversion";
import { TemplateFault } from "./document";
import { parameterKey, type Inputs } from "./inputs";
import { expectation, isListType, kindOf, parse, supplied } from "./parameter-types";
import { addGap, getter, type Site, type StackBuilder } from "./stack-builder";
import { isMacro, type Template } from "./template";
import { entry, itemsOf, textOf, type Term } from "./term";

const madeUpId = "AWS::StackId is made up and stays the same, so no CloudFormation stack has it";

/** Turns parameters and pseudo parameters into the stack's props, and answers a `Ref` to one. */
export class Parameters {
  private readonly values = new Map<string, (site: Site) => Value>();
  /** Each parameter's value, for a trial. */
  private readonly known = new Map<string, Value | undefined>();
  private readonly pseudo = new Map<string, Expression>();

  constructor(
    template: Template,
    private readonly inputs: Inputs,
    private readonly stack: StackBuilder,
    private readonly site: Site,
  ) {
    for (const name of inputs.parameters.keys()) {
      if (template.parameters.has(name)) continue;
      if (template.parameters.size === 0)
        throw new UsageError("The template has no parameters. Leave out --parameter.");
      throw unknownName("parameter", name, [...template.parameters.keys()], "Name one of the template's Parameters.");
    }
    for (const [name, definition] of template.parameters) if (!isMacro(name)) this.declare(name, definition);
    this.known.set("AWS::StackName", inputs.stackName).set("AWS::Region", inputs.region);
    if (inputs.region && !inputs.nesting) this.region();
  }

  /** Gives `undefined` if no parameter has the name. */
  ref(name: string, site: Site, at: Place): Value | undefined {
    // Under a condition that the trial could not decide, a value may never be used, so it is not judged.
    const known = this.stack.isTrial && site.guards.length === 0 ? this.known.get(name) : undefined;
    if (known !== undefined) return known;
    switch (name) {
      case "AWS::StackName":
        return typed("string", variable(stackNameVariable));
      case "AWS::Region":
        return this.region();
      case "AWS::AccountId":
        if (site.isStatic || this.pseudo.has("account"))
          return this.pseudoProp("account", "The id of the account to deploy to");
        return getter(this.stack.lookUp("account", "caller", {}), "accountId");
      case "AWS::Partition":
        if (!site.isStatic) return getter(this.stack.lookUp("partition", "partition", {}), "partition");
        return partitionOf(this.region());
      case "AWS::URLSuffix":
        return getter(this.stack.lookUp("partition", "partition", {}), "dnsSuffix");
      case "AWS::NotificationARNs":
        return [];
      case "AWS::StackId":
        return this.stackId(site, at);
      default:
        return this.values.get(name)?.(site);
    }
  }

  /** Pins the provider to the region and account that the code has assumed. */
  provider(): Block {
    const [region, account] = [this.pseudo.get("region"), this.pseudo.get("account")];
    return block({ ...(region && { region }), ...(account && { allowedAccountIds: [account] }) });
  }

  /** An ARN of the same form, whose UUID is the same for one account, region and name. Templates cut names out of it. */
  private stackId(site: Site, at: Place): Value {
    const parts = ["AWS::Partition", "AWS::Region", "AWS::AccountId", "AWS::StackName"].map(
      (name) => this.ref(name, site, at) ?? "",
    );
    if (!this.stack.notes.some(({ reason }) => reason === madeUpId))
      this.stack.notes.push({ ...at, code: "other-behaviour", reason: madeUpId });
    return { ...helperCall("string", "stackId", ...parts), deferred: true };
  }

  private region(): Expression {
    return this.pseudoProp("region", "The region to deploy to", this.inputs.region);
  }

  private pseudoProp(kind: "region" | "account", description: string, value?: string): Expression {
    const known = this.pseudo.get(kind);
    if (known) return known;
    const { variable: name } = this.stack.names.claim(kind, "of stack");
    const awaits = value ? undefined : kind === "region" ? "AWS_REGION" : "AWS_ACCOUNT_ID";
    const given = awaits ? helperCall("string", "supplied", awaits) : value;
    const pseudo = kind === "region" ? "AWS::Region" : "AWS::AccountId";
    this.stack.props.push({ variable: name, type: "string", description, given, awaits, pseudo });
    const prop = typed("string", variable(name));
    this.pseudo.set(kind, prop);
    return prop;
  }

  private declare(logicalId: string, definition: Term): void {
    const declared = textOf(entry(definition, "Type")) ?? "";
    if (!/^(String|Number|CommaDelimitedList|List<.+>|AWS::.+)$/.test(declared)) {
      throw new TemplateFault(
        definition.at,
        "its Type must be String, Number, CommaDelimitedList, a List or an AWS type",
      );
    }
    const stored = /^AWS::SSM::Parameter::Value<(.+)>$/.exec(declared)?.[1];
    const allowed = itemsOf(entry(definition, "AllowedValues")).flatMap((item) => textOf(item) ?? []);
    const { hidden, nesting, stackName } = this.inputs;
    const isHidden =
      hidden.has(parameterKey(nesting?.className ?? stackName, logicalId)) ||
      asBoolean(textOf(entry(definition, "NoEcho")) ?? "") === true;
    // A token is text to TypeScript, whatever it will stand for.
    const deferred = nesting?.isDeferred.get(logicalId) ?? false;
    const kind = kindOf(stored || deferred ? "String" : declared, isHidden || deferred ? [] : allowed);
    const { variable: name, address } = this.stack.names.claim(logicalId, "parameter");

    const written = entry(definition, "Default");
    if (itemsOf(written).some(({ kind }) => kind !== "leaf"))
      throw new TemplateFault((written ?? definition).at, "it must be plain text, without a function");
    const fallbackText =
      written &&
      itemsOf(written)
        .map((item) => textOf(item) ?? "")
        .join(",");
    const givenText = this.inputs.parameters.get(logicalId);
    const [fallback, given] = [fallbackText, givenText].map((text) => (text === undefined ? text : parse(text, kind)));
    if (written && fallback === undefined) throw new TemplateFault(written.at, `it must be ${expectation(kind)}`);
    if (givenText !== undefined && given === undefined)
      throw new UsageError(`The parameter ${logicalId} must be ${expectation(kind)}.`);

    // The prefix keeps a parameter such as Path or User from taking the shell's variable.
    const key = `PARAM_${nesting ? `${slug(nesting.className, 80)}_` : ""}${address}`.toUpperCase();
    const text = givenText ?? fallbackText;
    if (!stored) this.known.set(logicalId, nesting?.isDeferred.has(logicalId) ? given : (given ?? fallback));
    if (text?.includes("{{resolve:"))
      addGap(
        this.site,
        definition.at,
        "unsupported-value",
        "its value holds a dynamic reference, which the code would pass on as plain text",
      );
    const awaited = { given: supplied(key, kind), awaits: text === undefined ? key : undefined };
    let values: Pick<Prop, "fallback" | "given" | "awaits"> = text === undefined ? awaited : { fallback, given };
    if (isHidden) {
      this.stack.sensitive.add(name);
      if (text !== undefined) this.stack.secrets.set(key, text);
      values = nesting ? { fallback: text === undefined ? undefined : awaited.given } : awaited;
    }
    // A parameter of an AWS type holds an object's id, which is no secret.
    const texts =
      isHidden || declared.includes("AWS::") ? [] : [given ?? [], fallback ?? [], allowed].flat().map(String);
    this.stack.props.push({
      variable: name,
      parameter: { logicalId, texts },
      isHidden,
      hasEmptyDefault: fallbackText === "",
      ...kind,
      description: textOf(entry(definition, "Description")),
      ...values,
    });

    const members = kind.type === "string" ? kind.members : undefined;
    const prop = typed(kind.type, variable(name), { members, deferred });
    this.values.set(logicalId, ({ guards }) => {
      if (!stored) return deferred && isListType(declared) ? splitToken(prop) : prop;
      const value = getter(
        this.stack.lookUp("parameter", `${slug(logicalId)} lookup`, { name: prop }, guards),
        "insecureValue",
      );
      return isListType(stored) ? splitToken(value) : value;
    });
  }
}

function partitionOf(region: Value): Value {
  const startsWith = (prefix: string): Value => method(region, "startsWith", prefix);
  const outsideChina = choice(startsWith("us-gov-"), verbatim("aws-us-gov"), verbatim("aws"));
  return typed("string", choice(startsWith("cn-"), verbatim("aws-cn"), outsideChina));
}
