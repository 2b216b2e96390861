package minesweeper.solver.hints;

import java.util.ArrayList;
import java.util.List;

/**
 * One deduction about one cell.
 *
 * @param number the number that touches the cell
 * @param partner the number that it is compared with, or the same one again
 * @param premises the earlier deductions that this one rests on
 */
record Deduction(Rule rule, int cell, Need number, Need partner, List<Deduction> premises) {
    enum Rule {
        /** The number has all its mines, so the cell is safe. */
        SATISFIED,
        /** The number needs every cell that it has left. */
        FULL,
        /** All that the partner lacks lies in shared cells, and satisfies the number. */
        SUBSET,
        /** So much of what the partner lacks must lie in shared cells that it satisfies the number. */
        OVERLAP,
        /** The partner allows so few mines in shared cells that the number needs all its others. */
        SURPLUS,
        SUPPOSED_MINE,
        SUPPOSED_SAFE
    }

    /** A number, the mines that it lacks once those deduced before are subtracted, and the cells left for them. */
    record Need(int cell, int lacking, List<Integer> undecided) {
        List<Integer> sharedWith(Need other) {
            return undecided.stream().filter(other.undecided::contains).toList();
        }

        List<Integer> apartFrom(Need other) {
            return undecided.stream()
                    .filter(cell -> !other.undecided.contains(cell))
                    .toList();
        }
    }

    static Deduction supposing(int cell, boolean mine) {
        Need none = new Need(cell, 0, List.of());
        return new Deduction(mine ? Rule.SUPPOSED_MINE : Rule.SUPPOSED_SAFE, cell, none, none, List.of());
    }

    boolean provesMine() {
        return rule == Rule.FULL || rule == Rule.SURPLUS || rule == Rule.SUPPOSED_MINE;
    }

    boolean comparesNumbers() {
        return number.cell() != partner.cell();
    }

    /** Returns what is the same for deductions that differ only in their cell. */
    List<Object> reasoning() {
        return List.of(rule, number, partner);
    }

    /** Returns every deduction that leads here, each after its premises, and this one last. */
    List<Deduction> inOrder() {
        return inOrder(List.of(this));
    }

    static List<Deduction> inOrder(List<Deduction> results) {
        List<Deduction> all = new ArrayList<>();
        results.forEach(result -> result.addTo(all));
        return all;
    }

    private void addTo(List<Deduction> all) {
        if (all.stream().noneMatch(earlier -> earlier.cell == cell)) {
            premises.forEach(premise -> premise.addTo(all));
            all.add(this);
        }
    }
}
