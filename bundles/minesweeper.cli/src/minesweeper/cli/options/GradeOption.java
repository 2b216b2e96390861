package minesweeper.cli.options;

import java.util.Optional;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The grade that no-guess boards are to have. */
public final class GradeOption {
    @Option(names = "--grade", paramLabel = "GRADE")
    private OptionValues.@Nullable AskedGrade grade;

    /** Returns the no-guess dealing that the option stands for, if it was given. */
    public Optional<Dealing> dealing() {
        OptionValues.AskedGrade asked = grade;
        return asked == null ? Optional.empty() : Optional.of(asked.dealing());
    }

    /** Returns null for any grade. */
    @Nullable
    public Grade grade() {
        OptionValues.AskedGrade asked = grade;
        return asked == null ? null : asked.dealing().grade();
    }
}
