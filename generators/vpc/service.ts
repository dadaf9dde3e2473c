import { defineService } from "../kit/service";

export const service = defineService({
  topics: {
    vpc: { topic: "network", rank: 1 },
    subnet: { topic: "network", rank: 2 },
    subnet_cidr_reservation: { topic: "network", rank: 2 },
    igw: { topic: "network", rank: 3 },
    eip: { topic: "network", rank: 4 },
    nat: { topic: "network", rank: 5 },
    route_table: { topic: "network", rank: 6 },
    nacl: { topic: "network", rank: 7 },
    sg: { topic: "security-groups" },
    vpc_endpoint: { topic: "endpoints", rank: 1 },
    eni: { topic: "endpoints", rank: 2 },
    vpc_peering: { topic: "connectivity", rank: 1 },
    ipam: { topic: "address-pools" },
  },
});
