"""This computer: its disk, its fonts and its locale."""
