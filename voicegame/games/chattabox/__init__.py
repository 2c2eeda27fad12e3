"""Hosting Chattabox."""
