"""Photos from files and phones, read in a process of their own."""
