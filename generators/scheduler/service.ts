import { defineService } from "../kit/service";

export const service = defineService({ topics: { scheduler: { topic: "events", rank: 1 } } });
