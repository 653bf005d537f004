"""Carries operations over HTTP and WebSockets, serves the page, and drives live tables."""
