import { defineService } from "../kit/service";

export const service = defineService({ topics: { ce: { topic: "cost-management", rank: 2 } } });
