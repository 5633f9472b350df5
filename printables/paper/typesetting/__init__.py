"""Fonts, shaping, and fitting text to a space."""
