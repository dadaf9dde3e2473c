import { outcomesOf } from "../../model/choice";
import { variablesIn } from "../../model/expression";
import { block, is, map, type Expression, type Value } from "../../model/value";
import { kebabCase } from "../../model/words";
import { givenName, isPointer, isUserData, knownNames, nameLooksSecret, type Known } from "../../shape/secrets";
import { parameterKey } from "../template/inputs";
import { stacksIn, valuesOf, type ConvertedStack, type Declaration, type OtherConstruct } from "../template/conversion";
import type { Lookup } from "../template/mappings";
import { anywhere, follow, type Destination, type Follower } from "./flow";
import { HiddenValues, type Stretch } from "./hidden";
import { withoutSecretsInCode } from "./inline-code";

/**
 * Moves out of the code whatever is not shown harmless. A first conversion finds the parameters to hide and the values
 * to hide everywhere. The second treats those parameters as `NoEcho`.
 */
export function withoutSecrets(convert: (hiddenParameters: ReadonlySet<string>) => ConvertedStack): ConvertedStack {
  const open = convert(new Set());
  const known = namesIn(open);
  const pass = (stack: ConvertedStack, everywhere: ReadonlySet<string>): SecretsPass =>
    new SecretsPass(stack, {
      hidden: new HiddenValues(stack.secrets, everywhere, known),
      parameters: new Set(),
      files: new Map(stack.files),
      passes: new Map(),
    });
  const { spreading } = pass(open, new Set()).shared.hidden;
  const { parameters } = pass(open, spreading).shared;
  return pass(parameters.size > 0 ? convert(parameters) : open, spreading).result;
}

/** The names of the template's own objects, which are harmless wherever they stand. */
function namesIn(stack: ConvertedStack): Known {
  const names = stacksIn(stack)
    .flatMap(({ declarations }) => declarations)
    .flatMap((declaration) => {
      if (declaration.kind !== "resource") return [];
      const named = Object.entries(declaration.config.fields).filter(([key]) =>
        /^(name|function_name|bucket|identifier)$/.test(key),
      );
      const texts = named.flatMap(([, value]) => outcomesOf(value)).filter((value) => typeof value === "string");
      return [declaration.logicalId, kebabCase(declaration.logicalId), ...texts];
    });
  return knownNames([stack.name, ...names]);
}

/** What the getters of the pseudo parameters give, so that an ARN or a host that holds them still reads as one. */
const usualValues: Readonly<Record<string, string>> = {
  accountId: "123456789012",
  dnsSuffix: "amazonaws.com",
  partition: "aws",
};

type Cell = readonly [top: string, second: string, value: Value];

/** What a stack's pass shares with those of the stacks that it nests. */
interface Shared {
  readonly hidden: HiddenValues;
  /** The parameters to hide, each by its `parameterKey`. */
  readonly parameters: Set<string>;
  readonly files: Map<string, string>;
  readonly passes: Map<ConvertedStack, SecretsPass>;
}

class SecretsPass implements Follower {
  readonly result: ConvertedStack;
  private readonly hidden: HiddenValues;
  /** Where each prop ends up, which decides whether a parent may show the value that it passes. */
  private readonly destinations = new Map<string, Destination[]>();
  /** Whether each mapping entry that something looks up is to be hidden, by its mapping's variable and its keys. */
  private readonly cells = new Map<string, boolean>();
  /** Many resources look up the same entries for the same kind of place, and judging them once is enough. */
  private readonly judged = new Set<string>();
  private readonly mappings = new Map<string | undefined, Value>();
  private readonly locals = new Map<string | undefined, Value>();
  private readonly files: Map<string, string>;

  constructor(
    private readonly stack: ConvertedStack,
    readonly shared: Shared,
  ) {
    this.hidden = shared.hidden;
    this.files = shared.files;
    for (const { variable } of stack.props) this.destinations.set(variable, []);
    for (const one of stack.declarations) {
      if (one.kind === "mapping") this.mappings.set(one.variable, one.value);
      if (one.kind === "construct" && one.className.name === "TerraformLocal")
        this.locals.set(one.variable, one.argument);
    }
    this.judgeProps();
    for (const [name, value] of stack.substitutions) if (nameLooksSecret(name)) this.judgeSubstitution(value);
    // Locals and mappings come last, once it is known where their values end up.
    const declarations = stack.declarations.map((one) => this.declaration(one)).map((one) => this.source(one));
    this.result = {
      ...stack,
      description: this.hidden.censor(stack.description),
      props: stack.props.map((prop) => ({ ...prop, description: this.hidden.censor(prop.description) })),
      declarations,
      secrets: this.hidden.byName,
      files: this.files,
    };
  }

  text(parts: readonly Value[], shown: readonly string[], to: Destination): Value {
    const stretches = this.hidden.stretches(shown.join(""), to);
    const label = isUserData(to.at) ? "" : (givenName(to.at) ?? to.at.argument);
    let [end, next] = [0, 0];
    const result = parts.flatMap((part, n): Value[] => {
      const [start, text = ""] = [end, shown[n]];
      end += text.length;
      if (typeof part !== "string" && typeof part !== "number") return [part];
      while ((stretches[next]?.end ?? Infinity) <= start) next++;
      const pieces: Value[] = [];
      let done = 0;
      for (let at = next, one = stretches[at]; one && one.start < end; one = stretches[++at]) {
        const from = Math.max(0, one.start - start);
        const secret = text.slice(from, one.end - start);
        if (to.isPiece && /^[^\p{L}\p{N}]{0,3}$/u.test(secret)) continue;
        if (typeof part === "number") return [this.hidden.hide(part, `${to.owner} ${label}`)];
        if (one.why === "secret" || (secret === text && !to.isPiece)) this.hidden.spread(secret);
        pieces.push(text.slice(done, from), this.hidden.hide(secret, `${to.owner} ${one.label ?? label}`));
        done = from + secret.length;
      }
      return done === 0 ? [part] : [...pieces, text.slice(done)].filter((piece) => piece !== "");
    });
    return result.length > 1 ? { kind: "concatenation", parts: result } : (result[0] ?? "");
  }

  variable(name: string, to: Destination): void {
    const local = this.locals.get(name);
    if (local !== undefined) this.locals.set(name, follow(local, { ...to, isPiece: false }, this));
    this.destinations.get(name)?.push(to);
    this.judgeProp(name, (text) => this.isUnfit(text, to));
  }

  lookup(lookup: Lookup, to: Destination): void {
    const { type, at, before, after } = to;
    const key = JSON.stringify([
      lookup.mapping,
      lookup.seconds,
      type,
      at.argument,
      at.keys,
      givenName(at),
      before,
      after,
    ]);
    if (!at.list && this.judged.has(key)) return;
    this.judged.add(key);
    this.judgeCells(lookup, (text) => this.isUnfit(text, to));
  }

  expression(call: Expression, to: Destination): Value {
    return withoutSecretsInCode(call, to, this.hidden, this.stack.files, this.files);
  }

  standIn(value: Value): string {
    const { region } = this.stack.provider.fields;
    if (region && variablesIn(value).join() === variablesIn(region).join()) return "us-east-1";
    return (is(value, "expression") && usualValues[value.name ?? ""]) || "${x}";
  }

  /** Whether a value must be hidden at this destination. A harmless one stays, unless it is part of a known secret. */
  private isUnfit(text: string, to: Destination): boolean {
    const counts = ({ why }: Stretch): boolean => why === "secret" || !this.hidden.isHarmless(text);
    return text !== "" && this.hidden.stretches(text, to).some(counts);
  }

  private judgeProps(): void {
    const used = new Set(variablesIn(this.stack.declarations.flatMap(valuesOf)));
    for (const { variable, parameter, given } of this.stack.props) {
      // A value that the code does not use may be meant for something that was not converted.
      const isStray = given !== undefined && !used.has(variable);
      this.judgeProp(variable, (text) => this.isSecretAnywhere(text, [parameter?.logicalId ?? ""], isStray));
    }
  }

  private isSecretAnywhere(text: string, names: readonly string[], needsProof: boolean): boolean {
    if (isPointer(text)) return false;
    return (
      names.some(nameLooksSecret) || (needsProof && !this.hidden.isHarmless(text)) || this.isUnfit(text, anywhere(""))
    );
  }

  /** For a `Fn::Sub` variable with a secret's name. Its value is already merged into the text, so hide it everywhere. */
  private judgeSubstitution(value: Value): void {
    const isSecret = (text: string): boolean => !isPointer(text);
    follow(value, anywhere(""), {
      text: (parts) => {
        for (const part of parts)
          if (typeof part === "string" && /\w/.test(part) && isSecret(part)) this.hidden.spreading.add(part);
        return "";
      },
      variable: (name) => this.judgeProp(name, isSecret),
      lookup: (lookup) => this.judgeCells(lookup, isSecret),
      expression: (call) => call,
      standIn: () => "",
    });
  }

  private judgeProp(variable: string, isSecret: (text: string) => boolean): void {
    const { parameter } = this.stack.props.find((prop) => prop.variable === variable) ?? {};
    for (const text of parameter?.texts.filter(isSecret) ?? []) {
      if (parameter) this.shared.parameters.add(parameterKey(this.stack.name, parameter.logicalId));
      this.hidden.spread(text);
    }
  }

  /** Every row counts, even one that the code never asks for, since it holds the same kind of value. */
  private judgeCells({ mapping, seconds }: Lookup, isSecret: (text: string) => boolean): void {
    for (const [top, second, value] of cellsOf(this.mappings.get(mapping))) {
      if (seconds?.includes(second) === false) continue;
      const key = JSON.stringify([mapping, top, second]);
      this.cells.set(key, this.cells.get(key) === true || [value].flat().map(String).some(isSecret));
    }
  }

  private declaration(one: Declaration): Declaration {
    if (one.kind === "constant") return { ...one, value: follow(one.value, anywhere(one.logicalId), this) };
    if (one.kind === "construct" && one.nested) return this.nested(one, one.nested);
    if (one.kind === "construct") return this.locals.has(one.variable) ? one : this.construct(one);
    if (one.kind !== "resource") return one;
    const config = follow(one.config, { ...anywhere(one.address), type: one.type }, this);
    return is(config, "block") ? { ...one, config } : one;
  }

  /** Follows each value that a nested stack is given to the places that it reaches within that stack. */
  private nested(one: Declaration & OtherConstruct, nested: NonNullable<OtherConstruct["nested"]>): Declaration {
    const pass = this.shared.passes.get(nested.stack) ?? new SecretsPass(nested.stack, this.shared);
    this.shared.passes.set(nested.stack, pass);
    const fields = Object.entries(is(one.argument, "block") ? one.argument.fields : {}).map(([name, given]) => {
      const places = [anywhere(name), ...(pass.destinations.get(name) ?? [])];
      return [name, places.reduce((value, to) => follow(value, { ...to, owner: `${one.id} ${name}` }, this), given)];
    });
    return { ...one, argument: block(Object.fromEntries(fields)), nested: { ...nested, stack: pass.result } };
  }

  /** An output whose name looks secret has its value hidden. */
  private construct(one: Extract<Declaration, { kind: "construct" }>): Declaration {
    const to = anywhere(one.id);
    const argument = follow(one.argument, to, this);
    const value = is(argument, "block") ? argument.fields.value : undefined;
    if (!is(argument, "block") || typeof value !== "string" || !this.isSecretAnywhere(value, [one.id], false))
      return { ...one, argument };
    return { ...one, argument: block({ ...argument.fields, value: this.hidden.hide(value, one.id), sensitive: true }) };
  }

  private source(one: Declaration): Declaration {
    const local = this.locals.get(one.variable);
    if (one.kind === "construct" && local !== undefined) return { ...one, argument: local };
    if (one.kind !== "mapping") return one;
    const cell = ([top, second, value]: Cell): Value => {
      const names = [one.logicalId, top, second];
      const verdict = this.cells.get(JSON.stringify([one.variable, top, second]));
      const isStray = verdict === undefined && this.stack.gaps.length > 0;
      const item = (text: Value): Value => {
        if ((typeof text !== "string" && typeof text !== "number") || text === "") return text;
        if (!verdict && !this.isSecretAnywhere(String(text), names, isStray)) return text;
        this.hidden.spread(String(text));
        return this.hidden.hide(text, names.join(" "));
      };
      return Array.isArray(value) ? value.map(item) : item(value);
    };
    const row = (top: string, cells: Value): Value =>
      map(entriesOf(cells).map(([second, value]) => [second, cell([top, second, value])]));
    return { ...one, value: map(entriesOf(one.value).map(([top, cells]) => [top, row(top, cells)])) };
  }
}

function entriesOf(value: Value | undefined): readonly (readonly [string, Value])[] {
  return is(value, "map") ? value.entries : [];
}

function cellsOf(mapping: Value | undefined): Cell[] {
  return entriesOf(mapping).flatMap(([top, row]) =>
    entriesOf(row).map(([second, value]): Cell => [top, second, value]),
  );
}
