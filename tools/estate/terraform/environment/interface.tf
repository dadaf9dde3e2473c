variable "environment" { type = string }
variable "cidr" { type = string }
variable "database_class" { type = string }
variable "task_count" { type = number }
variable "planted" { type = map(string) }
variable "function_archive" { type = string }
variable "zone" { type = object({ id = string, name = string }) }

data "aws_caller_identity" "current" {}

locals {
  name = "shop-${var.environment}"
  tags = { Environment = var.environment, CostCenter = "4711" }
}

# What the trial's pipeline deploys to and upgrades.
output "cluster" { value = module.cluster.name }
output "service" { value = module.web.name }
output "functionName" { value = module.worker.lambda_function_name }
output "alias" { value = module.worker_alias.lambda_alias_name }
output "database" { value = module.database.db_instance_identifier }
output "restApiId" { value = aws_api_gateway_rest_api.orders.id }
output "stageName" { value = aws_api_gateway_stage.live.stage_name }
