import { defineService } from "../kit/service";

export const service = defineService({
  topics: {
    vpn_gateway: { topic: "connectivity", rank: 3 },
    customer_gateway: { topic: "connectivity", rank: 4 },
    vpn_connection: { topic: "connectivity", rank: 5 },
    client_vpn: { topic: "connectivity", rank: 6 },
  },
});
