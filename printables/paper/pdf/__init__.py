"""Marks to the bytes of a PDF."""
