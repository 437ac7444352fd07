"""What reports are made of: answers, exhibits and charts, on a page that needs no network."""
