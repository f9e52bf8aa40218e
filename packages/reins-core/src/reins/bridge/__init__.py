"""For programs that keep their own messages and SDKs: from one protocol to any other."""
