"""What each learner has tried, their rating, and what is due for review."""
