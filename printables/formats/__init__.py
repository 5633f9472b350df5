"""Bytes to text, tables and workbooks."""
