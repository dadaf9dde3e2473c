import { defineSeeds } from "../rig/seeds";

const statement = { Effect: "Allow", Action: "iot:Connect", Resource: "*" };

export default defineSeeds({
  seeds: [
    {
      call: "iot CreatePolicy",
      input: {
        policyName: "connect",
        policyDocument: JSON.stringify({ Version: "2012-10-17", Statement: [statement] }),
      },
      type: "aws_iot_policy",
      holds: { name: "connect" },
    },
    { call: "iot CreateThing", input: { thingName: "boiler" } },
    {
      call: "iot CreateThingGroup",
      input: { thingGroupName: "heating", thingGroupProperties: { thingGroupDescription: "Boilers" } },
      type: "aws_iot_thing_group",
      holds: { name: "heating", properties: { description: "Boilers" } },
    },
    {
      call: "iot AddThingToThingGroup",
      input: { thingGroupName: "heating", thingName: "boiler" },
      type: "aws_iot_thing_group_membership",
      plans: { thing_group_name: "heating", thing_name: "boiler" },
    },
    { call: "iot CreateKeysAndCertificate", input: { setAsActive: true }, as: "device" },
    {
      call: "iot AttachThingPrincipal",
      input: { thingName: "boiler", principal: "{{device.certificateArn}}" },
      type: "aws_iot_thing_principal_attachment",
      plans: { thing: "boiler", principal: "{{device.certificateArn}}" },
    },
    {
      call: "iot CreateBillingGroup",
      input: { billingGroupName: "plant", billingGroupProperties: { billingGroupDescription: "The plant" } },
      type: "aws_iot_billing_group",
      holds: { name: "plant", properties: { description: "The plant" } },
    },
    {
      call: "iot CreateDomainConfiguration",
      input: { domainConfigurationName: "devices", domainName: "devices.example.com", serviceType: "DATA" },
      type: "aws_iot_domain_configuration",
      holds: { name: "devices", domain_name: "devices.example.com" },
    },
    {
      call: "iot UpdateIndexingConfiguration",
      input: { thingIndexingConfiguration: { thingIndexingMode: "REGISTRY" } },
      type: "aws_iot_indexing_configuration",
      holds: { thing_indexing_configuration: { thing_indexing_mode: "REGISTRY" } },
    },
  ],
});
