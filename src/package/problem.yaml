name: Keys and Snakes
uuid: 25f56a68-3b16-4639-906d-2804c8eed178
author: The mazediff maintainers
source: After HDU 5025, Saving Tang Monk
license: permission
rights_owner: The mazediff maintainers
validation: default
validator_flags: case_sensitive
limits:
  memory: 1024
