"""The graph lab, apart from its page: what it is set to, and what each step shows."""
