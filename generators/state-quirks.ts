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

/** What the report tells the user about each object of a type that the provider reads. */
export const typeNotes: Readonly<Record<string, readonly string[]>> = {
  aws_cloudformation_stack: [
    "An import does not read the stack's parameters. Add them before any other change, or they revert to their defaults.",
    "Destroying it deletes what the stack holds.",
  ],
  aws_datapipeline_pipeline: ["Its definition is a type of its own, aws_datapipeline_pipeline_definition."],
  aws_organizations_account: ["Destroying it removes the account from the organization."],
};
