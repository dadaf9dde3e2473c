export { type Account, startAccount } from "./account";
export { type Call, child, edit, type Handler, list, type Tree } from "./mend";
export { expectCleanImport, importProject, openProject, type Project } from "./project";
export { run, runCli, tempFolder } from "./run";
export { type Plan, planConfig } from "./terraform";
