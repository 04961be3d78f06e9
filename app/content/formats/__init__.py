"""One reader for each question format that is not a plain sheet."""
