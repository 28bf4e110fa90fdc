"""The rules of Cribbage. They know nothing of what is shown."""
