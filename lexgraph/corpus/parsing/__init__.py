"""Raw text: dividing it, parsing it with spaCy, and mending the parse."""
