"""What a person sees: the window and the terminal. Internal: it may change in any release."""
