"""From the port to a route: who is let in, and how a request is read and refused."""
