"""Short programs to read, run and change."""
