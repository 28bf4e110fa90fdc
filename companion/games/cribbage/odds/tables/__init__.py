"""The tables that are shipped with Cribbage, and the scripts that make them."""
