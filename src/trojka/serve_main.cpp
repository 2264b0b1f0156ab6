#include "trojka/serve/serve.hpp"

int main(int count, char** arguments) {
    return trojka::serve::serve({arguments + 1, arguments + count});
}
