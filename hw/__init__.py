"""Drivers for the buttons, lights, buzzer, readers, touch and sound, and the system around them.

This package is internal, and may change in any release.
"""
