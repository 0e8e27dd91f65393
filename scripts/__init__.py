"""Scripts that make the files the project ships."""
