import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;

/**
 * Missionaries and Cannibals, by breadth-first search. Write steps 1, 2 and 3, in that order.
 * Run it as `java Solve.java 3 3`, and test it with `missionaries test Solve.java`.
 */
public class Solve {
    /** The missionaries and cannibals in the boat. */
    static final int[][] MOVES = {{1, 0}, {0, 1}, {2, 0}, {1, 1}, {0, 2}};
    static int missionaries, cannibals;
    static boolean printsLog;

    /** A state, and the node that it was reached from. Two are equal if their states are. */
    static class Node {
        final int m, c; // the missionaries and cannibals on the left bank
        final char side; // the boat's: L or R
        final Node parent;

        Node(int m, int c, char side, Node parent) {
            this.m = m;
            this.c = c;
            this.side = side;
            this.parent = parent;
        }

        @Override
        public boolean equals(Object other) {
            if (!(other instanceof Node)) return false;
            Node node = (Node) other;
            return m == node.m && c == node.c && side == node.side;
        }

        @Override
        public int hashCode() { return Objects.hash(m, c, side); }

        @Override
        public String toString() { return m + "," + c + "," + side; }

        /** @return whether nobody is on the left bank */
        boolean isGoal() { return m == 0 && c == 0; }

        /** @return the nodes from the start to this one */
        List<Node> path() {
            List<Node> path = parent == null ? new ArrayList<>() : parent.path();
            path.add(this);
            return path;
        }

        /** @return whether no count is below 0, and neither bank's missionaries are outnumbered */
        boolean isSafe() {
            throw new UnsupportedOperationException("Step 1: write isSafe");
        }

        /** @return a node for each safe next state, with this one as its parent */
        List<Node> children() {
            throw new UnsupportedOperationException("Step 2: write children");
        }
    }

    /**
     * Searches breadth-first. Begin with {@code Queue<Node> queue = new LinkedList<>();}
     * and use its add and remove. It is the class below, which prints the log: use no other.
     *
     * @param start everyone and the boat on the left bank
     * @return a shortest path from the start to the goal, or null if there is none
     */
    static List<Node> search(Node start) {
        throw new UnsupportedOperationException("Step 3: write search");
    }

    // The rest is done for you.

    /** Prints one line of the log, if that was asked for. */
    static <T> T log(String operation, T node) {
        if (printsLog) System.out.println(operation + " " + node);
        return node;
    }

    /** Java's own LinkedList, which also prints the log's lines. */
    static class LinkedList<T> extends java.util.LinkedList<T> {
        @Override
        public boolean add(T node) { return super.add(log("add", node)); }

        @Override
        public void addFirst(T node) { super.addFirst(log("add", node)); }

        @Override
        public void addLast(T node) { super.addLast(log("add", node)); }

        @Override
        public T removeFirst() { return log("remove", super.removeFirst()); }

        @Override
        public T removeLast() { return log("remove", super.removeLast()); }

        @Override
        public T poll() { return pollFirst(); }

        @Override
        public T pollFirst() { return isEmpty() ? null : removeFirst(); }

        @Override
        public T pollLast() { return isEmpty() ? null : removeLast(); }
    }

    /** @param args the missionaries, the cannibals and, for the log, "trace" */
    public static void main(String[] args) {
        missionaries = Integer.parseInt(args[0]);
        cannibals = Integer.parseInt(args[1]);
        printsLog = args.length > 2 && args[2].equals("trace");
        Node start = new Node(missionaries, cannibals, 'L', null);
        start.isSafe(); // these two lines only say which step is next
        start.children();
        List<Node> path = search(start);
        if (path == null) System.out.println("No solution");
        else path.forEach(System.out::println);
    }
}
