/**
 * What a `new` expression is known by, both in the code tree and in a file's text. `id` is the pieces of the
 * construct's id, with `undefined` for each that is an expression, as in a loop.
 */
export function creationKey(className: string, id: readonly (string | undefined)[]): string {
  return `new ${className} ${id.map((piece) => piece ?? "*").join("")}`;
}

/** From the key of each creation that has to stay where it is to its file's name, or to `undefined` for the class's own. */
export type KeptPlaces = ReadonlyMap<string, string | undefined>;

/** Gives the kept places of one class, by the paths of its file and of the folder that has its other files. */
export type KeptPlacesOf = (classFile: string, folder: string) => KeptPlaces;
