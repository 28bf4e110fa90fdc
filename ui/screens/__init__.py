"""The screens. The rules of the games are in `companion/`."""
