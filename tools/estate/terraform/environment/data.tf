resource "aws_kms_key" "data" {
  description         = "Data of ${local.name}"
  enable_key_rotation = true
  tags                = local.tags
}

resource "aws_kms_alias" "data" {
  name          = "alias/${local.name}"
  target_key_id = aws_kms_key.data.key_id
}

module "database_security_group" {
  source = "../modules/terraform-aws-security-group"

  name                = "${local.name}-database"
  description         = "PostgreSQL from the private subnets"
  vpc_id              = module.vpc.vpc_id
  ingress_rules       = ["postgresql-tcp"]
  ingress_cidr_blocks = module.vpc.private_subnets_cidr_blocks
  tags                = local.tags
}

module "database" {
  source = "../modules/terraform-aws-rds"

  identifier              = local.name
  engine                  = "postgres"
  engine_version          = "16.3"
  family                  = "postgres16"
  instance_class          = var.database_class
  allocated_storage       = 20
  db_name                 = "shop"
  username                = "shop"
  port                    = 5432
  multi_az                = var.environment == "prod"
  backup_retention_period = 7
  db_subnet_group_name    = module.vpc.database_subnet_group_name
  vpc_security_group_ids  = [module.database_security_group.security_group_id]
  parameters              = [{ name = "log_min_duration_statement", value = "500" }]
  tags                    = local.tags
}

module "uploads" {
  source = "../modules/terraform-aws-s3-bucket"

  bucket                                = "${local.name}-uploads-${data.aws_caller_identity.current.account_id}"
  control_object_ownership              = true
  attach_deny_insecure_transport_policy = true
  versioning                            = { enabled = true }
  lifecycle_rule                        = [{ id = "drafts", enabled = true, filter = { prefix = "drafts/" }, expiration = { days = 30 } }]
  tags                                  = local.tags

  server_side_encryption_configuration = {
    rule = { apply_server_side_encryption_by_default = { sse_algorithm = "aws:kms", kms_master_key_id = aws_kms_key.data.arn } }
  }
}

module "carts" {
  source = "../modules/terraform-aws-dynamodb-table"

  name                           = "${local.name}-carts"
  hash_key                       = "id"
  attributes                     = [{ name = "id", type = "S" }, { name = "customer", type = "S" }]
  global_secondary_indexes       = [{ name = "by-customer", hash_key = "customer", projection_type = "ALL" }]
  point_in_time_recovery_enabled = true
  ttl_enabled                    = true
  ttl_attribute_name             = "expires"
  tags                           = local.tags
}

module "orders" {
  source = "../modules/terraform-aws-sqs"

  name                       = "${local.name}-orders"
  visibility_timeout_seconds = 60
  create_dlq                 = true
  tags                       = local.tags
}

resource "aws_ssm_parameter" "partner" {
  name  = "/shop/${var.environment}/partner"
  type  = "String"
  value = var.planted.plain_parameter
  tags  = local.tags
}

resource "aws_ssm_parameter" "page_size" {
  name  = "/shop/${var.environment}/page-size"
  type  = "String"
  value = "50"
  tags  = local.tags
}

resource "aws_sns_topic" "alerts" {
  name = "${local.name}-alerts"
  tags = local.tags
}

resource "aws_cloudwatch_metric_alarm" "failed_orders" {
  alarm_name          = "${local.name}-failed-orders"
  namespace           = "AWS/SQS"
  metric_name         = "ApproximateNumberOfMessagesVisible"
  dimensions          = { QueueName = module.orders.dead_letter_queue_name }
  statistic           = "Maximum"
  period              = 300
  evaluation_periods  = 1
  comparison_operator = "GreaterThanThreshold"
  threshold           = 0
  alarm_actions       = [aws_sns_topic.alerts.arn]
  tags                = local.tags
}
