"""The arithmetic behind captures and builds: which cards fall into groups of one total."""
