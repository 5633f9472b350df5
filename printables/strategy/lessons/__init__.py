"""A short course: for each lesson, a worked example and four puzzles."""

LESSONS = (1, 2, 3, 4, 5)
