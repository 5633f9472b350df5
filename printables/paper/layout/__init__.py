"""Blocks, their flow into pages, and the way from those to a PDF or a preview."""
