"""Where the hardware meets the table: which devices this run has, and whose button is whose."""
