public class NeedsHelper {
    public static void main(String[] args) {
        System.out.println(Helper.frog());
    }
}
