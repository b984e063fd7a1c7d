"""Scores texts for WebNLG with the reference scorer, sacreBLEU."""
