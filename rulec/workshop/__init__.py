"""The workshop: a page for writing rules, and its two back ends, which are a server and a static site."""
