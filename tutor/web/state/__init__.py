"""What a page is showing, and for whom: the address, the learner and the caches."""
