"""The arrangements of a board's page, and choosing one."""
