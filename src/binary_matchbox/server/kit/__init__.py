"""The print kit, made to order."""
