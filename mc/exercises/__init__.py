"""What students do themselves: play, predict the queue, and check their own program."""
