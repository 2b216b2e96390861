package minesweeper.dealing.noguess;

/**
 * Finds what the numbers prove together, without the mine count. The true layout fits them, so a cell is in doubt
 * exactly if another layout that fits them <em>flips</em> it, from mine to safe or back. Looking for one starts at that
 * cell and follows only the numbers that it upsets, which is far quicker than counting layouts.
 */
final class Chains {
    /** Past either limit a search is left to exact counting, whose cost does not grow with the dead ends. */
    private static final int MOST_FLIPS = 100;

    private static final int MOST_TRIES = 500;

    private static final byte UNSEEN = 0;
    private static final byte UNTESTED = 1;
    private static final byte IN_DOUBT = 2;

    private final Layout layout;
    private final Clearing clearing;
    private final byte[] verdicts;

    /** The spots that the search may not flip, since it has done so or has found that it leads nowhere. */
    private final boolean[] held;

    /** For each number, the mines that the flips have added around it. */
    private final byte[] excess;

    private final CellList border = new CellList();
    private final CellList flipped = new CellList();
    private final CellList upset = new CellList();
    private final CellList deadEnds = new CellList();
    private int triesLeft;
    private int mostAdded;
    private int mostRemoved;
    private long work;

    Chains(Layout layout, Clearing clearing) {
        this.layout = layout;
        this.clearing = clearing;
        verdicts = new byte[layout.spots()];
        held = new boolean[verdicts.length];
        excess = new byte[verdicts.length];
    }

    /** Lists the spots that are proven where the clearing is stuck, and tells whether the list is complete. */
    boolean prove(CellList proven) {
        listBorder();
        mostAdded = 0;
        mostRemoved = 0;
        triesLeft = 0;
        for (int i = 0; i < border.size() && triesLeft >= 0; i++) {
            int spot = border.get(i);
            if (verdicts[spot] == UNTESTED) {
                triesLeft = MOST_TRIES;
                if (!canFlip(spot)) {
                    proven.push(spot);
                    held[spot] = true;
                }
            }
        }
        for (int i = 0; i < border.size(); i++) {
            verdicts[border.get(i)] = UNSEEN;
            held[border.get(i)] = false;
        }
        return triesLeft >= 0;
    }

    /**
     * After a complete search that proved nothing, tells whether the mine count cannot help either: the cells that
     * touch no number can make up for the mines that each of the other layouts added or removed.
     */
    boolean mineCountIsNoHelp() {
        int mines = clearing.minesLeft();
        int safe = clearing.safeLeft();
        for (int i = 0; i < border.size(); i++) {
            if (layout.isMine(border.get(i))) {
                mines--;
            } else {
                safe--;
            }
        }
        return mines + safe == 0
                ? mostAdded + mostRemoved == 0
                : mines >= Math.max(mostAdded, 1) && safe >= Math.max(mostRemoved, 1);
    }

    /** Returns the numbers looked at so far. */
    long work() {
        return work;
    }

    private void listBorder() {
        border.clear();
        CellList numbers = clearing.frontier();
        work += numbers.size();
        numbers.retain(number -> clearing.undecidedAround(number) > 0);
        for (int i = 0; i < numbers.size(); i++) {
            for (int step : layout.steps(numbers.get(i))) {
                int spot = numbers.get(i) + step;
                if (clearing.isUndecided(spot) && verdicts[spot] == UNSEEN) {
                    verdicts[spot] = UNTESTED;
                    border.push(spot);
                }
            }
        }
    }

    /** Tells whether some layout that fits the numbers has this flip on top of those made so far. */
    private boolean canFlip(int spot) {
        if (--triesLeft < 0 || flipped.size() == MOST_FLIPS) {
            triesLeft = -1;
            return false;
        }
        int change = layout.isMine(spot) ? -1 : 1;
        int upsetBefore = upset.size();
        held[spot] = true;
        flipped.push(spot);
        for (int step : layout.steps(spot)) {
            if (clearing.isOpen(spot + step)) {
                excess[spot + step] += change;
                upset.push(spot + step);
            }
        }
        boolean fits = canMend();
        while (upset.size() > upsetBefore) {
            excess[upset.pop()] -= change;
        }
        held[flipped.pop()] = false;
        return fits;
    }

    /** Goes on at the upset number that leaves the least choice, so that a dead end shows early. */
    private boolean canMend() {
        int tightest = CellList.NONE;
        int leastChoice = Integer.MAX_VALUE;
        work += upset.size();
        for (int i = 0; i < upset.size() && leastChoice >= 0; i++) {
            int number = upset.get(i);
            int choice = excess[number] == 0 ? Integer.MAX_VALUE : remedies(number) - Math.abs(excess[number]);
            if (choice < leastChoice) {
                leastChoice = choice;
                tightest = number;
            }
        }
        if (tightest == CellList.NONE) {
            noteLayout();
            return true;
        }
        return leastChoice >= 0 && canMend(tightest);
    }

    private boolean canMend(int number) {
        int deadEndsBefore = deadEnds.size();
        int[] steps = layout.steps(number);
        boolean fits = false;
        for (int i = 0; i < steps.length && !fits; i++) {
            int spot = number + steps[i];
            if (isRemedy(spot, number)) {
                fits = canFlip(spot);
                held[spot] = true;
                deadEnds.push(spot);
            }
        }
        while (deadEnds.size() > deadEndsBefore) {
            held[deadEnds.pop()] = false;
        }
        return fits;
    }

    private int remedies(int number) {
        int count = 0;
        for (int step : layout.steps(number)) {
            count += isRemedy(number + step, number) ? 1 : 0;
        }
        return count;
    }

    private boolean isRemedy(int spot, int number) {
        return clearing.isUndecided(spot) & !held[spot] & layout.isMine(spot) == excess[number] > 0;
    }

    private void noteLayout() {
        int added = 0;
        for (int i = 0; i < flipped.size(); i++) {
            verdicts[flipped.get(i)] = IN_DOUBT;
            added += layout.isMine(flipped.get(i)) ? -1 : 1;
        }
        mostAdded = Math.max(mostAdded, added);
        mostRemoved = Math.max(mostRemoved, -added);
    }
}
