// Speed baseline: what starting any C++ program costs.
int main() {}
