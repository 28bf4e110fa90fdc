"""Drivers for the buttons, lights, buzzer, readers, camera, touch, sound and the system.

This package is internal, and may change in any release.
"""
