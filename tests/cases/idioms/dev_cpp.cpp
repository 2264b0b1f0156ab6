// Dev-C++'s template: main has no type, and a pause keeps the console window open.
#include <cstdlib>
#include <iostream>
#include <locale.h>
using namespace std;
int byte[1005], index1, concept;
main(int argc, char *argv[])
{
    setlocale(LC_ALL, "Greek");
    system("chcp 1253>nul");
    int n;
    cin>>n;
    long long x[n];
    for(register int i=0;i<n;i++)
    {
        cin>>x[i];
        while(x[i]/=2) byte[i]++;
        for(int j=0;j<i;j++) cout<<(byte[i]/4==byte[j]/4?1:byte[i]/16==byte[j]/16?2:3)<<" ";
        cout<<endl;
    }
    system("PAUSE");
    return EXIT_SUCCESS;
}
