"""Text, drawn cards, charts and the card table. They keep nothing and know no page."""
