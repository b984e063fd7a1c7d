"""Splits Wikipedia leads into plain clauses: the corpus from which a Writer learns to fuse them."""
