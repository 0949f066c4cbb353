import java.util.LinkedList;
import java.util.Queue;

/**
 * Missionaries and Cannibals, by the simplified breadth-first search.
 * Run it as `java Solve.java 3 3`. With `trace` as a third argument, it prints its log too.
 */
public class Solve {
    static final int[][] MOVES = {{1, 0}, {0, 1}, {2, 0}, {1, 1}, {0, 2}}; // who is in the boat
    static int missionaries, cannibals;
    static boolean printsLog;

    /** Who is on the left bank, and the boat's side. A record has equals and hashCode already. */
    record State(int m, int c, char side) {
        boolean isSafe() {
            int farM = missionaries - m, farC = cannibals - c;
            if (m < 0 || c < 0 || farM < 0 || farC < 0) return false;
            return (m == 0 || m >= c) && (farM == 0 || farM >= farC);
        }

        State after(int[] move) {
            if (side == 'L') return new State(m - move[0], c - move[1], 'R');
            return new State(m + move[0], c + move[1], 'L');
        }

        public String toString() { return m + "," + c + "," + side; }
    }

    /** A state, and the node that it was reached from. */
    record Node(State state, Node parent) {
        String path() { return parent == null ? state.toString() : parent.path() + "\n" + state; }
    }

    static void log(String operation, State state) {
        if (printsLog) System.out.println(operation + " " + state);
    }

    static Node solve(State start) {
        if (!start.isSafe()) return null;
        Queue<Node> queue = new LinkedList<>();
        queue.add(new Node(start, null));
        log("add", start);
        while (!queue.isEmpty()) {
            Node node = queue.remove();
            log("remove", node.state);
            if (node.state.m == 0 && node.state.c == 0) return node;
            for (int[] move : MOVES) {
                State next = node.state.after(move);
                // For the enhanced search, keep a HashSet of every state ever added, the start too,
                // and look in that instead. This one never ends on 4 and 4, which has no solution.
                boolean isWaiting = queue.stream().anyMatch(other -> other.state.equals(next));
                if (next.isSafe() && !isWaiting) {
                    queue.add(new Node(next, node));
                    log("add", next);
                }
            }
        }
        return null;
    }

    public static void main(String[] args) {
        missionaries = Integer.parseInt(args[0]);
        cannibals = Integer.parseInt(args[1]);
        printsLog = args.length > 2 && args[2].equals("trace");
        Node goal = solve(new State(missionaries, cannibals, 'L'));
        System.out.println(goal == null ? "No solution" : goal.path());
    }
}
