"""Game records: reading what people type, and judging it by the rules."""
