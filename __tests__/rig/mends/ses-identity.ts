import { type Call, defineMends, edit, list } from "../mend";

/** What was set on an identity through one version of the API, and that moto leaves out of some reply. */
const settings = (call: Call, kind: string, identity: string) =>
  call.state(`SES ${kind} of ${call.region} ${identity}`);

// These follow GetIdentityNotificationAttributes and GetIdentityPolicies in the Amazon SES API Reference.
export const version1 = defineMends("ses", {
  SetIdentityMailFromDomain: edit((_body, call) =>
    settings(call, "mail from", call.params.Identity).set("domain", call.params.MailFromDomain),
  ),
  SetIdentityNotificationTopic: edit((_body, call) =>
    settings(call, "topics", call.params.Identity).set(`${call.params.NotificationType}Topic`, call.params.SnsTopic),
  ),
  GetIdentityNotificationAttributes: edit((body, call) => {
    for (const { key, value } of list(body, "NotificationAttributes", "entry"))
      Object.assign(value, Object.fromEntries(settings(call, "topics", key)));
  }),
  GetIdentityPolicies(call) {
    const asked = Object.keys(call.params).flatMap((key) => (key.startsWith("PolicyNames.") ? call.params[key] : []));
    const policies = [...settings(call, "policies", call.params.Identity)].filter(([name]) => asked.includes(name));
    return call.answer({ Policies: { entry: policies.map(([key, value]) => ({ key, value })) } });
  },
});

// GetEmailIdentity in the Amazon SES API v2 Reference: both versions describe the same identity.
export const version2 = defineMends("sesv2", {
  CreateEmailIdentityPolicy: edit((_body, call) =>
    settings(call, "policies", call.params.EmailIdentity).set(call.params.PolicyName, call.params.Policy),
  ),
  GetEmailIdentity: edit((body, call) => {
    const MailFromDomain = settings(call, "mail from", call.params.EmailIdentity).get("domain");
    if (MailFromDomain) body.MailFromAttributes = { ...body.MailFromAttributes, MailFromDomain };
  }),
});
