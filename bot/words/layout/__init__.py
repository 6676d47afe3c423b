"""The second stage of reading: the header, the sections and the role of each column."""
