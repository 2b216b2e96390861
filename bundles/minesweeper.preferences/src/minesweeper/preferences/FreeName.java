package minesweeper.preferences;

import java.util.List;

/** Tells apart two things of one name that a merge has brought together. */
final class FreeName {
    private FreeName() {}

    /** Returns the name or, if that is taken, the name with a number. */
    static String among(List<String> taken, String wanted, int longest) {
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            String suffix = " (" + number + ")";
            name = wanted.substring(0, Math.min(wanted.length(), longest - suffix.length())) + suffix;
        }
        return name;
    }
}
