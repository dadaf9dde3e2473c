import { defineService } from "../kit/service";

export const service = defineService({ topics: { billing: { topic: "cost-management", rank: 5 } } });
