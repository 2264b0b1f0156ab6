static int frog(void) { return 0; }
