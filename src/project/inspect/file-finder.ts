import { renderFolded, type FoldedCode } from "../../code/folded/render";
import { stackPath, type Placed } from "../../model/project";
import { keyOf } from "../../model/resource";
import type { Folder } from "../folder/folder";
import { Edits } from "../merge/edits";
import { keptPlaces } from "../merge/kept-places";
import { declaringFiles } from "./declaring-file";

/** From each resource's key to the file that creates it, in the stored project. A flat project's manifest says that itself. */
export function storedPaths(edits: Edits): FoldedCode["paths"] | undefined {
  const { project } = edits.folder;
  return project.settings.style === "flat" ? undefined : renderFolded(project, keptPlaces(edits)).paths;
}

/** Gives a function that says where to look for a resource: in its file, or else in its stack's folder. */
export function fileFinder(folder: Folder): (resource: Placed) => string {
  const fileOf = declaringFiles(folder);
  // Folding the whole project takes a while, and only a loop's row or a construct's part needs it.
  let paths: FoldedCode["paths"] | undefined;
  const foldedInto = (resource: Placed): string | undefined => {
    const path = (paths ??= storedPaths(new Edits(folder)))?.get(keyOf(resource));
    return path && folder.bases.has(path) ? path : undefined;
  };
  return (resource) => fileOf(resource) ?? foldedInto(resource) ?? stackPath(resource.stack, "");
}
