"""Results into text, in each language that has a catalogue."""
