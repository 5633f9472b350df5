"""Reads finished sheets from pictures. Its core is NumPy on grey arrays."""
