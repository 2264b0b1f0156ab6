class Helper {
    static int frog() { return 1; }
}
