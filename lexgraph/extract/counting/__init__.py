"""Counting a corpus a shard at a time, and merging the counts."""
