"""What a page is, as plain values: geometry, marks, paper sizes and options."""
