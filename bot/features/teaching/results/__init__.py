"""Who is behind, what to teach again, and what marks to give."""
