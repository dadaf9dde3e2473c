import { defineService } from "../kit/service";

export const service = defineService({ topics: { acmpca: { topic: "certificates", rank: 2 } } });
