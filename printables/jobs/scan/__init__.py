"""Score a pile of finished sheets from pictures."""
