"""From tokens to scored pairs, with their wordings, examples and frames."""
