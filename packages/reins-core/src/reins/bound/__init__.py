"""What is added once for every backend: retries, the timeout, the loss policy and sync use."""
