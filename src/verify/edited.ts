import { isImportFile, stackOfPath, type Placed } from "../model/project";
import type { Folder } from "../project/folder/folder";
import { declaringFiles } from "../project/inspect/declaring-file";
import { editsOf } from "../project/write";

const finders = new WeakMap<Folder, (resource: Placed) => boolean>();

/** Whether the user has changed what a resource's code does. Its plan may then be meant to differ from AWS. */
export function isEdited(resource: Placed, folder: Folder): boolean {
  const finder = finders.get(folder) ?? changeFinder(folder);
  finders.set(folder, finder);
  return finder(resource);
}

function changeFinder(folder: Folder): (resource: Placed) => boolean {
  const edits = editsOf(folder);
  const changed = [...edits.bases.keys()].filter(
    (path) => /^(?!aws\/|lib\/|main\.ts$).*\.ts$|^files\//.test(path) && !isImportFile(path) && edits.isChanged(path),
  );
  const fileOf = declaringFiles(folder);
  return (resource) =>
    changed.some((path) => {
      if (stackOfPath(path) !== resource.stack) return stackOfPath(path) === undefined;
      return path.startsWith("files/") ? path.includes(`/${resource.address}.`) : path === (fileOf(resource) ?? path);
    });
}
