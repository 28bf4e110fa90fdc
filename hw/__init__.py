"""Drivers for the buttons, lights, buzzer and card readers.

This package is internal, and may change in any release.
"""
