"""What has been released, and so must keep working. Add to these files; never take away."""
