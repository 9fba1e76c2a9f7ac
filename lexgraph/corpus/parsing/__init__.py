"""Raw text: dividing it, parsing it with spaCy, and correcting the parse."""
