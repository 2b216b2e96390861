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
record Step(Rule rule, int cell, Need number, Need partner, List<Step> premises) {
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
        SURPLUS
    }

    /** A number, and how many mines it lacks once those deduced before are subtracted. */
    record Need(int cell, int lacking) {}

    boolean provesMine() {
        return rule == Rule.FULL || rule == Rule.SURPLUS;
    }

    boolean comparesNumbers() {
        return number.cell() != partner.cell();
    }

    /** Returns every step that leads here, each after its premises, and this one last. */
    List<Step> inOrder() {
        List<Step> steps = new ArrayList<>();
        addTo(steps);
        return steps;
    }

    private void addTo(List<Step> steps) {
        if (steps.stream().noneMatch(step -> step.cell == cell)) {
            premises.forEach(premise -> premise.addTo(steps));
            steps.add(this);
        }
    }
}
