import { defineService } from "../kit/service";

export const service = defineService({ topics: { bcmdataexports: { topic: "cost-management", rank: 4 } } });
