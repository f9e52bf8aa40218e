"""What a backend and its caller agree on: requests, replies, losses and errors."""
