import { defineService } from "../kit/service";

export const service = defineService({ topics: { mq: { topic: "messaging", rank: 4 } } });
