"""Screens describe a picture with a pen; one Kivy widget draws it and finds what was touched."""
