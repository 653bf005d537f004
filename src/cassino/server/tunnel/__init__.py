"""A Cloudflare quick tunnel, by which guests reach somebody's own game from anywhere."""
