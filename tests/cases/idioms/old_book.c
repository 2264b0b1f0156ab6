/* C from before 1999: no headers for malloc or pow, old declarations, and a name that is now a keyword. */
#include <stdio.h>
int *restrict;
frog(a, b)
int a, b;
{
    return a / 4 == b / 4 ? 1 : a / 16 == b / 16 ? 2 : 3;
}
main()
{
    int n, i, j;
    long long x;
    scanf("%d", &n);
    fflush(stdout);
    restrict = (int *)calloc(n, sizeof(int));
    for (i = 0; i < n; i++) {
        scanf("%Ld", &x);
        while (x /= 2) restrict[i]++;
        for (j = 0; j < i; j++) printf("%d ", frog(restrict[i], restrict[j]));
        printf("\n");
    }
    getchar();
    return (int)pow(n, 0) - 1;
}
