"""A user's list: `reading` its table, the `phrases` in its cells, their `analysis`, and `bringing` them in."""
