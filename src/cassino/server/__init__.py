"""HTTP and WebSocket routes, and the page."""
