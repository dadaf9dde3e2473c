import { defineService } from "../kit/service";

export const service = defineService({ topics: { dax: { topic: "databases", rank: 12 } } });
