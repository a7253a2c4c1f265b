name: Keys and Snakes
author: The mazediff maintainers
source: After HDU 5025, Saving Tang Monk
license: permission
rights_owner: The mazediff maintainers
validation: default
validator_flags: case_sensitive
limits:
  memory: 1024
