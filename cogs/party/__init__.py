"""`/party`: the characters that go from one fight to the next."""
