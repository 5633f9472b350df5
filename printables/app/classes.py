"""The screens that run a class."""
