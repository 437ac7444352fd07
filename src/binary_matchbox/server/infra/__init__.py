"""What every feature of the server stands on. Nothing here knows of a feature."""
