"""Guesses the hidden cards, and plays a deal out many times. See docs/best-play.md."""
