"""Large inputs, made from the reference data."""
