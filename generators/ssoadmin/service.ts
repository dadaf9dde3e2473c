import { defineService } from "../kit/service";

export const service = defineService({ topics: { ssoadmin: { topic: "single-sign-on", rank: 2 } } });
