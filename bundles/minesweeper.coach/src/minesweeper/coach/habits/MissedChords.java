package minesweeper.coach.habits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import minesweeper.coach.time.TimedClick;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;

/**
 * The numbers whose neighbours were clicked one by one, where flagging and chording would have been fewer clicks. It
 * uses no hindsight: a chord counts only from when each of its mines was flagged, or shown by a single number.
 */
final class MissedChords {
    private static final int LEAST_SAVING = 2;
    private static final int NOT_READY = -1;

    /** A chord that could have been made in place of a click, and the neighbours that were clicked from then on. */
    private record Chance(int number, int flags, List<TimedClick> clicked) {
        int saving() {
            return clicked.size() - flags - 1;
        }
    }

    private final Minefield field;
    private final PlainCells board;
    private final Map<Integer, Chance> chances = new LinkedHashMap<>();

    MissedChords(Minefield field, PlainCells board) {
        this.field = field;
        this.board = board;
    }

    /** Takes in a left click that opens a safe cell, before the board does. */
    void follow(TimedClick click) {
        int[] numbers = new int[Shape.MOST_NEIGHBOURS];
        for (int i = field.size().neighbours(click.cell(), numbers) - 1; i >= 0; i--) {
            int number = numbers[i];
            if (chances.containsKey(number)) {
                chances.get(number).clicked.add(click);
            } else if (board.isOpen(number) && board.safeCoveredAround(number) > LEAST_SAVING) {
                int flags = flagsNeeded(number);
                if (flags != NOT_READY) {
                    chances.put(number, new Chance(number, flags, new ArrayList<>(List.of(click))));
                }
            }
        }
    }

    private int flagsNeeded(int number) {
        int flags = 0;
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        for (int i = field.size().neighbours(number, around) - 1; i >= 0; i--) {
            if (field.isMine(around[i]) != board.isFlagged(around[i])) {
                if (!board.isPlainMine(around[i])) {
                    return NOT_READY;
                }
                flags++;
            }
        }
        return flags;
    }

    /** No click is counted in two of them. */
    List<Lapse> lapses(long beatMs) {
        List<Chance> ranked = chances.values().stream()
                .filter(chance -> chance.saving() >= LEAST_SAVING)
                .sorted(Comparator.comparingInt(Chance::saving).reversed())
                .toList();
        Set<Integer> counted = new HashSet<>();
        List<Lapse> lapses = new ArrayList<>();
        for (Chance chance : ranked) {
            List<Integer> cells = chance.clicked.stream().map(TimedClick::cell).toList();
            if (cells.stream().noneMatch(counted::contains)) {
                counted.addAll(cells);
                lapses.add(new Lapse(
                        Habit.MISSED_CHORDS,
                        chance.clicked.get(0).moment(),
                        chance.saving() * beatMs,
                        chance.saving(),
                        cells,
                        chance.number,
                        Optional.empty()));
            }
        }
        return lapses;
    }
}
