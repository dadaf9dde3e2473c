import { defineListed, defineUnlisted } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";

const template = {
  service: "servicequotas",
  api: "service-quotas",
  scope: "global",
  regions: ["us-east-1", "us-gov-west-1"],
  noneOn: [
    ...notTheAdministrator,
    "AWSServiceAccessNotEnabledException",
    "NoAvailableOrganizationException",
    "TemplatesNotAvailableInRegionException",
  ],
} as const;

export const request = defineListed({
  type: "aws_servicequotas_template",
  ...template,
  operation: "ListServiceQuotaIncreaseRequestsInTemplate",
  items: "ServiceQuotaIncreaseRequestInTemplateList",
  id: "{AwsRegion},{QuotaCode},{ServiceCode}",
  name: "{ServiceCode} {QuotaName} {AwsRegion}",
});

export const association = defineListed({
  type: "aws_servicequotas_template_association",
  ...template,
  operation: "GetAssociationForServiceQuotaTemplate",
  noneOn: [...template.noneOn, "ServiceQuotaTemplateNotInUseException"],
  exists: { field: "ServiceQuotaTemplateAssociationStatus", equals: "ASSOCIATED" },
  id: "{account}",
  name: "organization",
});

export const unlisted = defineUnlisted({
  aws_servicequotas_service_quota:
    "AWS lists its whole catalog of quotas, or 90 days of requests, but not the quotas that were raised.",
});
