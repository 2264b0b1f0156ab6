// Gives a pair to the frog of the highest base-4 digit in which the bit lengths differ.
// Scores: 10 100
import java.util.Scanner;

public class Hop {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int[] levels = new int[input.nextInt()];
        StringBuilder output = new StringBuilder();
        for (int to = 0; to < levels.length; ++to) {
            levels[to] = 63 - Long.numberOfLeadingZeros(input.nextLong());
            for (int from = 0; from < to; ++from) {
                int differing = levels[from] ^ levels[to];
                output.append(differing < 4 ? '1' : differing < 16 ? '2' : '3');
                output.append(from + 1 < to ? ' ' : '\n');
            }
        }
        System.out.print(output);
    }
}
