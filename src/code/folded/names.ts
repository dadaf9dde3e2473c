import { firstFree } from "../../model/collections";
import { isUsableVariable } from "../../model/words";

/** The types and classes that folded code uses itself, and the globals that a class should not hide. */
export const ownTypes: readonly string[] = [
  ..."App AwsStack Imported ImportedResources Construct Stack Fn Token ITerraformDependable".split(" "),
  ..."Record ReturnType Object JSON Function Array String Number Boolean Error Map Set".split(" "),
];

/** Gives out the names of one scope, each only once. */
export class Names {
  private readonly taken: Set<string>;

  constructor(taken: Iterable<string>) {
    this.taken = new Set(taken);
  }

  /** The first of the names that is free, or else the last with a number. */
  claim(...wanted: string[]): string {
    const name = this.firstFreeOf(wanted);
    this.taken.add(name);
    return name;
  }

  /** The same for a loop's own variable, which hides none of the others and which another loop may have too. */
  borrow(...wanted: string[]): string {
    return this.firstFreeOf(wanted);
  }

  private firstFreeOf(wanted: readonly string[]): string {
    const isFree = (name: string): boolean => !this.taken.has(name) && (/^[A-Z]/.test(name) || isUsableVariable(name));
    const usable = wanted.map((name) => (/^[a-z]/i.test(name) ? name : `the${name}`));
    return usable.find(isFree) ?? firstFree(usable.at(-1) ?? "", "", isFree);
  }
}
