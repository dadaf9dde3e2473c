import { defineService } from "../kit/service";

export const service = defineService({ topics: { costoptimizationhub: { topic: "cost-management", rank: 6 } } });
