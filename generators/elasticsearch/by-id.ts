import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_elasticsearch_domain",
    stock: { advanced_security_options: {}, encrypt_at_rest: {}, node_to_node_encryption: {}, snapshot_options: {} },
  }),
];
