"""The travel edition."""
