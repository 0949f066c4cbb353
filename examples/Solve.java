import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;

/**
 * Missionaries and Cannibals, by the simplified breadth-first search.
 * Run it as `java Solve.java 3 3`. With `trace` as a third argument, it prints its log too.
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
            int farM = missionaries - m, farC = cannibals - c;
            if (m < 0 || c < 0 || farM < 0 || farC < 0) return false;
            return (m == 0 || m >= c) && (farM == 0 || farM >= farC);
        }

        /** @return a node for each safe next state, with this one as its parent */
        List<Node> children() {
            int sign = side == 'L' ? -1 : +1;
            char otherSide = side == 'L' ? 'R' : 'L';
            List<Node> children = new ArrayList<>();
            for (int[] move : MOVES) {
                Node next = new Node(m + sign * move[0], c + sign * move[1], otherSide, this);
                if (next.isSafe()) children.add(next);
            }
            return children;
        }
    }

    /**
     * Searches breadth-first.
     *
     * @param start everyone and the boat on the left bank
     * @return a shortest path from the start to the goal, or null if there is none
     */
    static List<Node> search(Node start) {
        Queue<Node> queue = new LinkedList<>();
        if (start.isSafe()) {
            queue.add(start);
            log("add", start);
        }
        while (!queue.isEmpty()) {
            Node node = queue.remove();
            log("remove", node);
            if (node.isGoal()) return node.path();
            for (Node next : node.children()) {
                // For the enhanced search, keep a HashSet of every node ever added, the start too,
                // and look in that instead. This one never ends on 4 and 4, which has no solution.
                if (!queue.contains(next)) {
                    queue.add(next);
                    log("add", next);
                }
            }
        }
        return null;
    }

    /** Prints one line of the log, if that was asked for. */
    static void log(String operation, Node node) {
        if (printsLog) System.out.println(operation + " " + node);
    }

    /** @param args the missionaries, the cannibals and, for the log, "trace" */
    public static void main(String[] args) {
        missionaries = Integer.parseInt(args[0]);
        cannibals = Integer.parseInt(args[1]);
        printsLog = args.length > 2 && args[2].equals("trace");
        List<Node> path = search(new Node(missionaries, cannibals, 'L', null));
        if (path == null) System.out.println("No solution");
        else path.forEach(System.out::println);
    }
}
