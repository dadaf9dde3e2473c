import { defineService } from "../kit/service";

export const service = defineService({ topics: { s3tables: { topic: "buckets", rank: 4 } } });
