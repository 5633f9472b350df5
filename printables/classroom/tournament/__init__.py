"""A tournament that remembers: its pupils, its rounds and its results."""
