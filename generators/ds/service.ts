import { defineService } from "../kit/service";

export const service = defineService({ topics: { ds: { topic: "directories" } } });
