"""One module for each wordnet format."""
