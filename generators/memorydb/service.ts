import { defineService } from "../kit/service";

export const service = defineService({ topics: { memorydb: { topic: "databases", rank: 11 } } });
