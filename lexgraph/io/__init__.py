"""Opening and replacing files, and the tables and workbooks that users bring."""
