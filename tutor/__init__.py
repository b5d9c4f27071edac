"""Everything that speaks to a person."""
