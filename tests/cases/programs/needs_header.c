#include "frogs.h"
int main(void) { return frog(); }
