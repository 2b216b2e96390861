package minesweeper.coach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.text.Texts;
import minesweeper.solver.odds.IntList;

/**
 * The numbers whose neighbours were clicked one by one, where flagging and chording would have been fewer clicks. It
 * uses no hindsight: a chord counts only from when each of its mines was flagged, or shown by a single number.
 */
final class MissedChords {
    private static final Texts TEXTS = Texts.of(MissedChords.class);

    private static final int MOST_FINDINGS = 3;
    private static final int LEAST_SAVING = 2;
    private static final int NOT_READY = -1;

    /** A chord that could have been made in place of a click, and the neighbours that were clicked from then on. */
    private record Chance(int number, Moment moment, int flags, IntList clicked) {
        int saving() {
            return clicked.size() - flags - 1;
        }
    }

    private final Minefield field;
    private final BoardSize size;
    private final IntPredicate wasOpen;
    private final Map<Integer, Chance> chances = new LinkedHashMap<>();

    /** The test tells whether a cell was open before the click that is being followed. */
    MissedChords(Minefield field, IntPredicate wasOpen) {
        this.field = field;
        size = field.size();
        this.wasOpen = wasOpen;
    }

    /** Takes in a left click that has just opened a safe cell. */
    void follow(Game game, Moment click) {
        for (int number : around(click.cell())) {
            if (chances.containsKey(number)) {
                chances.get(number).clicked.add(click.cell());
            } else if (wasOpen.test(number)) {
                begin(number, click, flagsNeeded(number, game));
            }
        }
    }

    private void begin(int number, Moment click, int flags) {
        if (flags != NOT_READY && coveredAround(number) - field.number(number) - flags - 1 >= LEAST_SAVING) {
            IntList clicked = new IntList(4);
            clicked.add(click.cell());
            chances.put(number, new Chance(number, click, flags, clicked));
        }
    }

    private int flagsNeeded(int number, Game game) {
        int flags = 0;
        for (int cell : around(number)) {
            if (field.isMine(cell) != (game.cover(cell) == Cover.FLAG)) {
                if (!field.isMine(cell) || !isShown(cell)) {
                    return NOT_READY;
                }
                flags++;
            }
        }
        return flags;
    }

    private boolean isShown(int mine) {
        for (int number : around(mine)) {
            if (wasOpen.test(number) && coveredAround(number) == field.number(number)) {
                return true;
            }
        }
        return false;
    }

    private int coveredAround(int number) {
        int covered = 0;
        for (int cell : around(number)) {
            covered += wasOpen.test(cell) ? 0 : 1;
        }
        return covered;
    }

    private int[] around(int cell) {
        int[] cells = new int[8];
        int count = size.neighbours(cell, cells);
        return count == cells.length ? cells : Arrays.copyOf(cells, count);
    }

    /** Returns those that would have saved most. No click is counted in two of them. */
    Stream<Finding> findings(long usualClickMs) {
        List<Chance> ranked = chances.values().stream()
                .filter(chance -> chance.saving() >= LEAST_SAVING)
                .sorted(Comparator.comparingInt(Chance::saving).reversed())
                .toList();
        List<Finding> found = new ArrayList<>();
        for (int i = 0; i < ranked.size() && found.size() < MOST_FINDINGS; i++) {
            Chance chance = ranked.get(i);
            if (found.stream().flatMap(other -> other.cells().stream()).noneMatch(chance.clicked::contains)) {
                found.add(finding(chance, usualClickMs));
            }
        }
        return found.stream();
    }

    private Finding finding(Chance chance, long usualClickMs) {
        String key = chance.flags == 0 ? "missedChord" : "missedFlagsAndChord";
        int clicks = chance.clicked.size();
        int saving = chance.saving();
        return new Finding(
                chance.moment,
                Finding.Kind.MISSED_CHORD,
                TEXTS.get(key + ".brief", clicks, saving),
                Optional.of(new BetterMove(size, chance.number, name -> TEXTS.get(key, clicks, saving, name))),
                Arrays.stream(chance.clicked.toArray()).boxed().toList(),
                Optional.empty(),
                Price.ofTime(saving * usualClickMs));
    }
}
