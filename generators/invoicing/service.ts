import { defineService } from "../kit/service";

export const service = defineService({ topics: { invoicing: { topic: "cost-management", rank: 7 } } });
