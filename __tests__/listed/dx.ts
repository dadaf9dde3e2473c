import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "directconnect CreateLag",
      input: { lagName: "uplink", location: "EqDC2", connectionsBandwidth: "10Gbps", numberOfConnections: 0 },
      type: "aws_dx_lag",
      holds: { connections_bandwidth: "10Gbps" },
    },
  ],
});
