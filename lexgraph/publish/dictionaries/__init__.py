"""Dictionary formats. Each is one module whose `write` lays out the entries of a `content.Dictionary`."""
