#include <stdio.h>
int court[20005][20005];
int main(void) {
    int players = 0;
    if (scanf("%d", &players) != 1) return 1;
    for (int row = 0; row < 20005; ++row)
        for (int column = 0; column < 20005; column += 1024) court[row][column] = players;
    printf("%d\n", court[players % 100][0]);
    return 0;
}
