"""The rules of Euchre. They know nothing of what is shown."""
