"""The first stage of reading: forms of text beyond those of `document` and `workbook`."""
