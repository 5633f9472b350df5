"""A tournament's jobs. Each takes its file, and returns the file that it leaves."""
