"""Files to rows of text cells, knowing nothing of questions or prizes."""
