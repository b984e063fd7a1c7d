"""Trains the Transformer: lines of linearised triples and their texts in, weights out."""
