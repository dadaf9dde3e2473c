import * as stock from "@cdktf/provider-aws/lib/cognito-user-pool";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  aliasAttributes: "phone_number" | "email" | "preferred_username";
  autoVerifiedAttributes: "phone_number" | "email";
  deletionProtection: "ACTIVE" | "INACTIVE";
  mfaConfiguration: "OFF" | "ON" | "OPTIONAL";
  userPoolTier: "LITE" | "ESSENTIALS" | "PLUS";
  usernameAttributes: "phone_number" | "email";
  accountRecoverySetting: {
    recoveryMechanism: {
      name: "verified_email" | "verified_phone_number" | "admin_only";
    };
  };
  emailConfiguration: {
    emailSendingAccount: "COGNITO_DEFAULT" | "DEVELOPER";
  };
  lambdaConfig: {
    customEmailSender: {
      lambdaVersion: "V1_0";
    };
    customSmsSender: {
      lambdaVersion: "V1_0";
    };
    preTokenGenerationConfig: {
      lambdaVersion: "V1_0" | "V2_0" | "V3_0";
    };
  };
  schema: {
    attributeDataType: "String" | "Number" | "DateTime" | "Boolean";
  };
  signInPolicy: {
    allowedFirstAuthFactors: "PASSWORD" | "EMAIL_OTP" | "SMS_OTP" | "WEB_AUTHN";
  };
  userAttributeUpdateSettings: {
    attributesRequireVerificationBeforeUpdate: "phone_number" | "email";
  };
  userPoolAddOns: {
    advancedSecurityMode: "OFF" | "AUDIT" | "ENFORCED";
    advancedSecurityAdditionalFlows: {
      customAuthMode: "AUDIT" | "ENFORCED";
    };
  };
  verificationMessageTemplate: {
    defaultEmailOption: "CONFIRM_WITH_LINK" | "CONFIRM_WITH_CODE";
  };
  webAuthnConfiguration: {
    userVerification: "required" | "preferred";
  };
}

type Config = Narrowed<stock.CognitoUserPoolConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CognitoUserPool;

export type { Config as CognitoUserPoolConfig };
export type CognitoUserPool = stock.CognitoUserPool;
export const CognitoUserPool: Constructor = stock.CognitoUserPool;
