import { defineType } from "../kit";

const invitation = /^Your username is \{username\} and temporary password is \{####\}\. ?$/;
const verification = /^Your verification code is \{####\}\. ?$/;

export const byId = [
  defineType({ type: "aws_cognito_managed_user_pool_client", readsSecret: true }),
  defineType({ type: "aws_cognito_identity_pool", holdsData: true }),
  defineType({
    type: "aws_cognito_user_pool",
    stock: {
      account_recovery_setting: {
        recovery_mechanism: [
          { name: "verified_email", priority: 1 },
          { name: "verified_phone_number", priority: 2 },
        ],
      },
      admin_create_user_config: {
        invite_message_template: {
          email_subject: "Your temporary password",
          email_message: invitation,
          sms_message: invitation,
        },
      },
      email_configuration: { email_sending_account: "COGNITO_DEFAULT" },
      password_policy: {
        minimum_length: 8,
        require_lowercase: true,
        require_numbers: true,
        require_symbols: true,
        require_uppercase: true,
        temporary_password_validity_days: 7,
      },
      sign_in_policy: { allowed_first_auth_factors: "PASSWORD" },
      user_pool_tier: "ESSENTIALS",
      verification_message_template: {
        email_subject: "Your verification code",
        email_message: verification,
        sms_message: verification,
      },
      email_verification_subject: "Your verification code",
      email_verification_message: verification,
      sms_verification_message: verification,
    },
  }),
];
