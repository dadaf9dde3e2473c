import { defineService } from "../kit/service";

export const service = defineService({ topics: { glacier: { topic: "buckets", rank: 6 } } });
