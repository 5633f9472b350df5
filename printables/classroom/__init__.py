"""A class and its tournament: rosters, pairings and standings."""
