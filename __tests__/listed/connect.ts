import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "connect CreateInstance",
      input: {
        IdentityManagementType: "CONNECT_MANAGED",
        InstanceAlias: "helpdesk",
        InboundCallsEnabled: true,
        OutboundCallsEnabled: false,
      },
      type: "aws_connect_instance",
      holds: { instance_alias: "helpdesk", outbound_calls_enabled: false },
    },
  ],
});
