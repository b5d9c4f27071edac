"""The pages of the tutor, one module each."""
