"""What build_packs.py draws from each source of open data."""
