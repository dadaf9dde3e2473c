export { convertTemplate, type ConvertOptions, type ConvertResult } from "./commands/convert";
export { detectDrift, type DriftOptions, type DriftResult } from "./commands/drift";
export { forgetResources, type ForgetOptions, type ForgetResult } from "./commands/forget";
export { iamPolicies, iamPolicy, type IamPolicy } from "./commands/iam-policy";
export { importAccount, type ImportOptions } from "./commands/import";
export type { ImportResult } from "./project/result";
export { mergeProject, type MergeOptions, type MergeResult } from "./commands/merge";
export { migrateTree, type MigrateOptions, type MigrateResult } from "./commands/migrate";
export { scanAccount, type ScanOptions, type ScanResult } from "./commands/scan";
export {
  chooseSecrets,
  listSecrets,
  type ChooseSecretsOptions,
  type ChosenSecrets,
  type ListSecretsOptions,
  type SecretsList,
} from "./commands/secrets";
export { restoreSecrets, type RestoreOptions, type RestoreResult } from "./commands/restore-secrets";
export { supportedTypes, type SupportedType } from "./commands/types";
export { upgradeProject, type UpgradeOptions, type UpgradeResult } from "./commands/upgrade";
export { verifyProject, type VerifyOptions } from "./commands/verify";
export type { VerifyResult } from "./verify/result";
export { ReimportError, UsageError } from "./model/errors";
export type { ReimportEvent } from "./model/events";
