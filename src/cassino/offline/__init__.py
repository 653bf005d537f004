"""The service inside a browser: its worker and its store. `scripts/site` puts it together."""
