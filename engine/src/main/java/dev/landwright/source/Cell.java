package dev.landwright.source;

import dev.landwright.problem.Problem;

/** A place in a table. Rows and columns count from 1, as a spreadsheet shows them. */
public record Cell(int row, int column, String heading) {
    private static final int LETTERS = 26;

    public Problem problem(String path, String message) {
        String place = "Cell " + this + (heading.isEmpty() ? "" : " (" + heading + ")");
        return new Problem(path, row, column, place + ": " + message, "");
    }

    /** As in {@code G12}. */
    @Override
    public String toString() {
        StringBuilder letters = new StringBuilder();
        for (int rest = column; rest > 0; rest = (rest - 1) / LETTERS) {
            letters.insert(0, (char) ('A' + (rest - 1) % LETTERS));
        }
        return letters.append(row).toString();
    }
}
