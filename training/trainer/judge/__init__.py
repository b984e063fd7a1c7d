"""Trains the two small networks that judge importance: of facts, and of sentences."""
