"""Every screen, as a pure function of what its reader may know."""
