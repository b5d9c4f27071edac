"""The sweep: a compiled search for the most that can be melded. See docs/model.md."""
