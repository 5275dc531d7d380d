"""`python -m rulesite`, for when the `rulesite` command is not on the PATH."""

from rulesite.cli import main

main()
