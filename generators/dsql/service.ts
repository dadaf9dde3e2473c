import { defineService } from "../kit/service";

export const service = defineService({ topics: { dsql: { topic: "databases", rank: 8 } } });
