# The script links `modules` to the folder of checkouts.

provider "aws" {}

variable "planted" {
  description = "The made-up secrets of each environment, by name."
  type        = map(map(string))
}

variable "function_archive" {
  description = "The absolute path of the functions' code."
  type        = string
}

locals {
  environments = {
    staging = { cidr = "10.10.0.0/16", database_class = "db.t4g.micro", task_count = 1 }
    prod    = { cidr = "10.20.0.0/16", database_class = "db.m6g.large", task_count = 3 }
  }
}

module "environment" {
  source   = "./environment"
  for_each = local.environments

  environment      = each.key
  cidr             = each.value.cidr
  database_class   = each.value.database_class
  task_count       = each.value.task_count
  planted          = var.planted[each.key]
  function_archive = var.function_archive
  zone             = { id = aws_route53_zone.shop.zone_id, name = aws_route53_zone.shop.name }
}

output "environments" {
  value = module.environment
}
