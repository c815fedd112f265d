"""Either engine behind one interface, and the cache of native builds."""
