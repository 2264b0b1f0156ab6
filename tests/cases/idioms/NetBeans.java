// A project's class: a package, an AWT type, an assertion that would fail, and System.exit.
package javaapplication1;

import java.awt.Point;
import java.io.*;
import java.util.*;

public class JavaApplication1 {
    static class Reader { Scanner in = new Scanner(System.in); static final double main = 1e9; }

    public static void main(String args[]) throws IOException {
        Scanner in = new Reader().in;
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
        List<Point> seen = new ArrayList<>();
        assert false;
        for (int n = in.nextInt(); n > 0; n--) {
            int bits = in.nextBigInteger().bitLength() - 1;
            Point p = new Point(bits / 4, bits / 16);
            seen.forEach(q -> out.print(p.x == q.x ? "1 " : p.y == q.y ? "2 " : "3 "));
            out.println();
            seen.add(p);
        }
        out.close();
        System.exit(0);
    }
}
