// The slip: a second Scanner finds the input gone.
import java.util.*;

public class Hop {
    static int[] level;

    static int frog(int a, int b) {
        if (a / 4 == b / 4) return 1;
        if (a / 16 == b / 16) return 2;
        return 3;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        level = new int[n];
        for (int i = 0; i < n; i++) {
            long x = new Scanner(System.in).nextLong();  // the slip
            level[i] = Long.toBinaryString(x).length() - 1;
        }
        StringBuilder out = new StringBuilder();
        for (int i = 1; i < n; i++) {
            for (int j = 0; j < i; j++) out.append(frog(level[i], level[j])).append(' ');
            out.append('\n');
        }
        System.out.print(out);
    }
}
