"""Rows of cells to questions: which column is what, and how the right answer is marked."""
