package minesweeper.app.help;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Rules;
import minesweeper.engine.text.Texts;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.services.settings.Settings;

/**
 * The sections of How to Play that depend on the preferences, as they are now. Each is a heading and its paragraphs,
 * a line each.
 *
 * @param level the level that is being played, whose time limit is told
 * @param shape that of the board in sight, which may be a lesson's or a position's
 */
public record RulesInForce(Settings settings, NamedLevel level, Shape shape) {
    private static final Texts TEXTS = Texts.of(RulesInForce.class);

    String aim() {
        List<String> lines = new ArrayList<>(List.of(TEXTS.get(swapped() ? "howToPlayAimSwapped" : "howToPlayAim")));
        lines.add(TEXTS.get(settings.isFlagMode() ? "howToPlayFlagModeOn" : "howToPlayWrongCell"));
        if (settings.isOn(Settings.WIN_BY_FLAGS) && hasFlags()) {
            lines.add(TEXTS.get("howToPlayWinByFlags"));
        }
        return String.join("\n", lines);
    }

    String numbers() {
        return shape == Shapes.SQUARE
                ? TEXTS.get("howToPlayNumbers")
                : TEXTS.get("howToPlayNumbersOnShape", shape.explanation());
    }

    String flags() {
        if (!hasFlags()) {
            return TEXTS.get("howToPlayNoFlags");
        }
        String how =
                settings.isFlagMode() ? "howToPlayFlagsTap" : swapped() ? "howToPlayFlagsSwapped" : "howToPlayFlags";
        String again = settings.isOn(Settings.QUESTION_MARKS) ? "howToPlayQuestionMarks" : "howToPlayUnflag";
        return TEXTS.get(how) + "\n" + TEXTS.get(again);
    }

    String chords() {
        boolean byClick = settings.isOn(Settings.LEFT_CLICK_CHORDS) || settings.isFlagMode();
        return TEXTS.get(byClick ? "howToPlayChordsByClick" : "howToPlayChords");
    }

    String clock() {
        String limit = level.timeLimit() == Rules.NO_LIMIT
                ? TEXTS.get("howToPlayNoLimit")
                : TEXTS.get("howToPlayLimit", level.timeLimit());
        return TEXTS.get("howToPlayClock") + "\n" + limit;
    }

    /** Tells whether the player's boards already need no guess. */
    boolean needsNoGuess() {
        return level.level(Dealers.chosen(settings)).dealing().plain().equals(Dealing.NO_GUESS);
    }

    boolean hasFlags() {
        return !settings.isOn(Settings.NO_FLAGS);
    }

    private boolean swapped() {
        return settings.isOn(Settings.SWAP_BUTTONS);
    }
}
