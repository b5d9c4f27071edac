"""A module or a folder a page."""
