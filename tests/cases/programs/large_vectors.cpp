#include <cstdio>
#include <vector>
int main() {
    std::vector<std::vector<long long>> frog(10000, std::vector<long long>(10000, 1));
    printf("%lld\n", frog[1][0]);
}
