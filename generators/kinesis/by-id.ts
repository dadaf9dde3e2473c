import { defineType } from "../kit";
import { MOVED_BY_DEPLOYMENTS } from "../kit/moved";

export const byId = [
  defineType({
    type: "aws_kinesisanalyticsv2_application",
    moves: {
      "application_configuration[0].application_code_configuration[0].code_content[0].s3_content_location": {
        reason: MOVED_BY_DEPLOYMENTS,
        when: {
          present: "application_configuration.application_code_configuration.code_content.s3_content_location.file_key",
        },
      },
    },
  }),
  defineType({
    type: "aws_kinesis_firehose_delivery_stream",
    stock: {
      server_side_encryption: { key_type: "AWS_OWNED_CMK" },
      "extended_s3_configuration.buffering_interval": 300,
      "extended_s3_configuration.buffering_size": 5,
      "extended_s3_configuration.compression_format": "UNCOMPRESSED",
      "extended_s3_configuration.custom_time_zone": "UTC",
      "extended_s3_configuration.s3_backup_mode": "Disabled",
    },
  }),
];
