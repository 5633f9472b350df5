"""What a user does, from plain values and named bytes to an outcome. Every front calls these."""
