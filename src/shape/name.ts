import { camelCase, isUsableVariable, slug, withCapitalsOf } from "../model/words";

export interface Name {
  readonly address: string;
  readonly variable: string;
}

export const maxLength = 64;

/** Gives out names that are legal both as a Terraform address and as a TypeScript variable, each only once. */
export class Namer {
  private readonly nextNumber = new Map<string, number>();

  constructor(readonly variables: Set<string>) {}

  isFree(address: string): boolean {
    const variable = camelCase(address);
    return /^[a-z]/.test(address) && isUsableVariable(variable) && !this.variables.has(variable);
  }

  /** The first candidate that is free, or else the last one with a number. */
  choose(candidates: readonly string[], isFree = (address: string): boolean => this.isFree(address)): string {
    const free = candidates.find(isFree);
    if (free) return free;
    const stem = candidates.at(-1) ?? "";
    let n = this.nextNumber.get(stem) ?? 2;
    while (!isFree(`${stem}_${n}`)) n++;
    this.nextNumber.set(stem, n);
    return `${stem}_${n}`;
  }

  /** Takes the wanted name, with `kind` added if it is not free. The variable keeps the capitals of `original`. */
  claim(wanted: string, kind: string, original = wanted): Name {
    const plain = slug(wanted, maxLength);
    const address = this.choose([plain, slug(/^[a-z]/.test(plain) ? `${plain} ${kind}` : `${kind} ${plain}`, 80)]);
    const spellings = [withCapitalsOf(original, camelCase(address)), camelCase(address)];
    const variable = spellings.find((one) => isUsableVariable(one) && !this.variables.has(one)) ?? address;
    this.variables.add(camelCase(address)).add(variable);
    return { address, variable };
  }
}
