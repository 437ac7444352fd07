"""The site around the API: the files of the client, links to share, and the health check."""
