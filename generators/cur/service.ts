import { defineService } from "../kit/service";

export const service = defineService({ topics: { cur: { topic: "cost-management", rank: 3 } } });
