"""Trains the models of Neural Wikipedian: token ids in, weights out."""
