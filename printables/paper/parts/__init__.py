"""The pieces that pages are made of. Each yields marks."""
