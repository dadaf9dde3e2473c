module "worker" {
  source = "../modules/terraform-aws-lambda"

  function_name                     = "${local.name}-worker"
  handler                           = "index.handler"
  runtime                           = "nodejs22.x"
  timeout                           = 30
  publish                           = true
  create_package                    = false
  local_existing_package            = var.function_archive
  cloudwatch_logs_retention_in_days = 30
  tags                              = local.tags

  environment_variables = {
    LOG_LEVEL = "info"
    CARTS     = module.carts.dynamodb_table_id
    UPLOADS   = module.uploads.s3_bucket_id
    BILLING   = var.planted.function_words
    GEOCODER  = var.planted.function_hex
    OPTIONS   = jsonencode({ retries = 3, courier = var.planted.function_json })
  }

  attach_policy_statements = true
  policy_statements = {
    orders = { actions = ["sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"], resources = [module.orders.queue_arn] }
    carts  = { actions = ["dynamodb:GetItem", "dynamodb:PutItem"], resources = [module.carts.dynamodb_table_arn] }
  }

  event_source_mapping = { orders = { event_source_arn = module.orders.queue_arn, batch_size = 5 } }
}

module "worker_alias" {
  source = "../modules/terraform-aws-lambda/modules/alias"

  name             = "live"
  function_name    = module.worker.lambda_function_name
  function_version = module.worker.lambda_function_version
}

resource "aws_iam_role" "scheduler" {
  name = "${local.name}-scheduler"
  tags = local.tags
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "scheduler.amazonaws.com" } }]
  })
}

resource "aws_scheduler_schedule" "clean_up" {
  name                = "${local.name}-clean-up"
  schedule_expression = "rate(1 day)"

  flexible_time_window {
    mode = "OFF"
  }

  target {
    arn      = module.worker.lambda_function_arn
    role_arn = aws_iam_role.scheduler.arn
  }
}

resource "aws_api_gateway_rest_api" "orders" {
  name = "${local.name}-orders"
  tags = local.tags
}

resource "aws_api_gateway_resource" "orders" {
  rest_api_id = aws_api_gateway_rest_api.orders.id
  parent_id   = aws_api_gateway_rest_api.orders.root_resource_id
  path_part   = "orders"
}

resource "aws_api_gateway_method" "post" {
  rest_api_id   = aws_api_gateway_rest_api.orders.id
  resource_id   = aws_api_gateway_resource.orders.id
  http_method   = "POST"
  authorization = "AWS_IAM"
}

resource "aws_api_gateway_integration" "post" {
  rest_api_id             = aws_api_gateway_rest_api.orders.id
  resource_id             = aws_api_gateway_resource.orders.id
  http_method             = aws_api_gateway_method.post.http_method
  type                    = "AWS_PROXY"
  integration_http_method = "POST"
  uri                     = module.worker_alias.lambda_alias_invoke_arn
}

resource "aws_api_gateway_deployment" "first" {
  rest_api_id = aws_api_gateway_rest_api.orders.id
  depends_on  = [aws_api_gateway_integration.post]
}

resource "aws_api_gateway_stage" "live" {
  rest_api_id   = aws_api_gateway_rest_api.orders.id
  deployment_id = aws_api_gateway_deployment.first.id
  stage_name    = "live"
  variables     = { partner = var.planted.stage_variable }
  tags          = local.tags
}
