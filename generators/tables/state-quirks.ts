import { parseDocument } from "yaml";
import { unsupported, type Verdict } from "../kit/verdict";

/** Where the provider stores an argument in a spelling that its own validation rejects, the spelling for the code. */
export const stateSpellings: Readonly<Record<string, Readonly<Record<string, (stored: string) => string>>>> = {
  aws_iam_openid_connect_provider: { url: (host) => `https://${host}` },
};

/** Arguments of which the provider stores only a hash, which would be wrong in the code. */
export const hashedArguments: Readonly<Record<string, readonly string[]>> = {
  aws_launch_configuration: ["user_data"],
};

/** Computed arguments that repeat a nested one and conflict with it. The catalog knows only conflicts between siblings. */
export const repeatedArguments: Readonly<Record<string, readonly string[]>> = {
  aws_cognito_user_pool: ["email_verification_message", "email_verification_subject", "sms_verification_message"],
};

/** Rules out an object whose state shows that an update would lose something. */
export const unsafeStates: Readonly<Record<string, (state: Readonly<Record<string, unknown>>) => Verdict | undefined>> =
  {
    aws_cloudformation_stack: ({ template_body: template }) =>
      typeof template === "string" && declaresParameters(template)
        ? unsupported("an import does not read its parameters, so an update would reset them to their defaults")
        : undefined,
  };

/** The provider has already checked that the template is JSON or YAML. */
function declaresParameters(template: string): boolean {
  return parseDocument(template).has("Parameters");
}

/** What the report tells the user about each object of a type that the provider reads. */
export const typeNotes: Readonly<Record<string, readonly string[]>> = {
  aws_cloudformation_stack: ["Destroying it deletes what the stack holds."],
  aws_datapipeline_pipeline: ["Its definition is a type of its own, aws_datapipeline_pipeline_definition."],
  aws_organizations_account: ["Destroying it removes the account from the organization."],
};

/** Types that the provider reads and that store data. Their code gets `preventDestroy`. */
export const dataStores: readonly string[] = [
  "aws_backup_vault",
  "aws_cloudhsm_v2_cluster",
  "aws_codecommit_repository",
  "aws_cognito_user_pool",
  "aws_db_cluster_snapshot",
  "aws_db_snapshot",
  "aws_docdb_cluster",
  "aws_ecrpublic_repository",
  "aws_elasticache_serverless_cache",
  "aws_elasticsearch_domain",
  "aws_fsx_lustre_file_system",
  "aws_fsx_ontap_file_system",
  "aws_fsx_openzfs_file_system",
  "aws_fsx_windows_file_system",
  "aws_glacier_vault",
  "aws_media_store_container",
  "aws_memorydb_cluster",
  "aws_mq_broker",
  "aws_msk_cluster",
  "aws_neptune_cluster",
  "aws_opensearch_domain",
  "aws_qldb_ledger",
  "aws_redshift_cluster",
  "aws_redshiftserverless_namespace",
  "aws_timestreamwrite_table",
];
