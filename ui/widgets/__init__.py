"""Parts of a picture, drawn by the screens and the shell."""
