import { defineService } from "../kit/service";

export const service = defineService({ topics: { cloudtrail: { topic: "compliance", rank: 1 } } });
