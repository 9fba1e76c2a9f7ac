"""Choosing the senses in which a pair's two words are meant, and the sense groups that these belong to.

`readings` lists what a word can mean, `clues` measures what speaks for each reading, `choice` weighs the clues, and
`grouping` divides each word as a dictionary would.
"""
