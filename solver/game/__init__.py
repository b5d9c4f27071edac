"""Whole deals and matches, and what each seat may know of them."""
