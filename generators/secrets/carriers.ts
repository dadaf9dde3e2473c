import type { Carrier } from "../kit/carrier";
import { partitionRegions } from "../regions";
import { entriesOf, tableOf } from "../tables/facts";
import { services } from "../tables/services.generated";

export type { Carrier, Reading } from "../kit/carrier";

/** The rules that the records of types and services give. */
const own: readonly Carrier[] = [
  ...entriesOf("carriers").flatMap(([type, rules]) =>
    rules.map((rule) => ({ ...rule, type: new RegExp(`^${type}$`) })),
  ),
  ...services.flatMap(({ carriers = [] }) => carriers),
];

/** The first rule that fits decides. */
export const carriers: readonly Carrier[] = [
  { path: /(^|\.)user_data(_base64)?$/, reading: "script", all: true },

  // Environments, as a list of names and values or as a map.
  { path: /(^|[._])(env|environment|environment_variables?|variables?)\.value$/, reading: "setting", all: true },
  { path: /(^|[._])(variables|env_vars|variable_overrides)\.(?!(name|type)$)[^.]*$/, reading: "setting", all: true },
  ...own.filter(({ all }) => all),

  // Commands and scripts.
  {
    path: /(^|[._])(command|commands|entry_?point|args|arguments|cmd)$/,
    reading: "argument",
  },
  {
    path: /(^|[._])(build_?spec|script|bootstrap_script|dockerfile_template_data|server_properties|properties_file_content|spark_(submit|sql)_parameters|init_query|extra_connection_attributes|custom_headers)$/,
    reading: "script",
  },
  ...own.filter(({ all, reading }) => !all && reading !== "setting"),
  { path: /(^|\.)(input_template|target_input|function_payload|payload)$/, reading: "script" },
  { path: /^(code|(request|response)_(mapping_)?templates?(\..*)?)$/, reading: "code" },

  // Policy conditions that a caller meets by knowing a value.
  { path: /\.condition\.[^.]+\.(aws_referer|aws_user_agent|sts_external_id)$/, reading: "setting" },
  { path: /(^|\.)external_id$/, reading: "setting" },

  // What a request must hold, or is given.
  { path: /(header|headers|query_string|cookie|extra_param)\.(value|values|header_value)$/, reading: "setting" },
  {
    path: /(^|\.)(search_string|target_string|regex_string)$|headers?\.match\.(exact|prefix|contains)$/,
    reading: "setting",
  },

  // What a target or a step is handed.
  {
    path: /(^|\.)(input|input_template|input_parameters|target_input|payload|custom_event_data)(\.|$)/,
    reading: "setting",
  },
  {
    path: /^definition\.states\..*\.(parameters|arguments|result|assign|item_selector|output)(\.|$)/,
    reading: "setting",
  },

  // Options and parameters under names of the user's choosing.
  {
    path: /(^|\.)(\w*parameters?|setting|option_settings|common_attributes|pipeline_parameter_list)\.(value|values|parameter_value)$/,
    type: /^aws_(?!\w*(parameter|option)_group$|ecs_cluster$)/,
    reading: "setting",
  },
  {
    path: /(^|\.)(log_configuration|firelens_configuration)\.options\.(?!awslogs_group$)|\.(docker_labels|driver_opts)\./,
    reading: "setting",
  },
  ...own.filter(({ all, reading }) => !all && reading === "setting"),
  { path: /(^|[._])(urls?|uris?|endpoints?|jdbcurl|location|connection_string|path|redirect\.query)$/, reading: "url" },
];

/** Map arguments with such a name carry settings, whatever their type. */
export const settingMaps =
  /(^|_)(arguments|parameters|hyperparameters|params|properties|options|opts|configuration|overrides|variables|environment|details|metadata|property_map)$/;

/** Arguments that hold a secret although the provider's schema does not call them sensitive. */
export const unmarkedSecrets =
  /(^|\.)(bgp_auth_key|(hec|api|grafana|refresh|jwt|event_source)_token|client_secret|(api|api_secret|application|access|activation|private)_key|raw_secret_access_key|(key_store|trust)_password|auth_code|pre_?signed_url)$/;

/** Sensitive arguments that are plain settings while a sibling argument has one of these values. */
export const plainWhen = tableOf("plainWhen");

/** Values that AWS makes up or defines, and that open nothing. */
export const awsIdentifiers: readonly RegExp[] = [
  /^arn:aws[\w-]*:[\w-]+:[\w*-]*:(\d{12}|aws|lambda|s3|[\w*]*):[\w+=,.@:/*${}-]+$/,
  new RegExp(`^(${Object.values(partitionRegions).flat().join("|")})[a-f]?$`),
  /^(ami|vpc|vpce|subnet|sg|i|vol|snap|eni|fs|fsap|lt|igw|nat|rtb|tgw|eipalloc)-([\da-f]{8}|[\da-f]{17})$/,
  /^(db\.|cache\.|ml\.)?[a-z]{1,3}\d[a-z-]{0,6}\.(nano|micro|small|medium|\d{0,2}x?large|metal)$/,
  /^\d{12}\.dkr\.ecr\.[\w-]+\.amazonaws\.com(\/[\w./-]+(:[\w.-]+)?)?$/,
  /^(method|integration|route)\.(request|response)\.[\w.-]+$|^(context|stageVariables)\.[\w.]+$/,
  /^[a-z]{2}(-[a-z]+){1,2}-\d_[A-Za-z\d]{9}$/,
  /^AWS::[A-Z][A-Za-z\d]{1,40}::[A-Z][A-Za-z\d]{1,60}$/,
  // What Cognito replaces with a code or a password in its messages.
  /^\{####\}\.?$/,
  /^s3:\/\/[a-z\d][a-z\d.-]+\/?$/,
];

/** Hosts that AWS names. */
export const awsHosts = /\.(amazonaws\.com(\.cn)?|cloudfront\.net|amazoncognito\.com|aws)$|^169\.254\.\d+\.\d+$/;

/** Hosts under which AWS, and not the user, lays out the paths. */
export const awsPathHosts = /^(sqs|oidc\.eks|cognito-idp|awscli|s3)[\w.-]*\.amazonaws\.com$|^169\.254\.\d+\.\d+$/;
