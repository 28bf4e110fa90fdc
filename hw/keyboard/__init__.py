"""Keyboards, and the buttons and readers that pass for one."""
