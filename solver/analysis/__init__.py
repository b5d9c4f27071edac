"""The best turn, and the other questions that are put to the searches and the model."""
