// The slip: the memory is freed before its use.
#include <stdio.h>
#include <stdlib.h>

int main()
{
    int n, i, j;
    long long x;
    int *level;
    scanf("%d", &n);
    level = malloc(n * sizeof(int));
    for (i = 0; i < n; i++)
    {
        int k = 0;
        scanf("%lld", &x);
        while ((1LL << (k + 1)) <= x) k++;
        level[i] = k;
    }
    free(level);  // the slip
    for (i = 1; i < n; i++)
    {
        for (j = 0; j < i; j++)
        {
            int frog = 3;
            if (level[i] / 16 == level[j] / 16) frog = 2;  // shows here
            if (level[i] / 4 == level[j] / 4) frog = 1;
            printf("%d ", frog);
        }
        printf("\n");
    }
    free(level);  // shows here
    return 0;
}
