"""Printed wording and other files that ship with the package."""
