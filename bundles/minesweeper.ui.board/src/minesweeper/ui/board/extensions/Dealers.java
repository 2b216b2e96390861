package minesweeper.ui.board.extensions;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Dealer;
import minesweeper.engine.Shape;
import minesweeper.engine.deal.GradingDealer;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Level;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;

/** The contributed ways of dealing. */
public final class Dealers {
    private static final Texts TEXTS = Texts.of(Dealers.class);
    private static final String POINT = "dealers";

    private Dealers() {}

    public static List<Dealing> all() {
        return Contribution.to(POINT).stream()
                .map(found -> new Dealing(found.id()))
                .toList();
    }

    /** Returns the dealers that know a shape. */
    public static List<Dealing> all(Shape shape) {
        return Contribution.to(POINT).stream()
                .filter(found -> found.knows(shape))
                .map(found -> new Dealing(found.id()))
                .toList();
    }

    /** Returns a way of dealing, or Safe Start with the same rule for guesses if its dealer does not know a shape. */
    public static Dealing orOurs(Dealing dealing, Shape shape) {
        boolean unfit = Contribution.find(POINT, dealing.id())
                .filter(found -> !found.knows(shape))
                .isPresent();
        return unfit ? Dealing.SAFE.with(dealing.guesses()) : dealing;
    }

    /** Returns all that a player can choose from: each dealer, and after No Guess its grades. */
    public static List<Dealing> withGrades() {
        return all().stream()
                .flatMap(way -> Stream.concat(
                        Stream.of(way),
                        Stream.of(Grade.values())
                                .filter(any -> way.equals(Dealing.NO_GUESS))
                                .map(Dealing::graded)))
                .toList();
    }

    /** Returns how a level is dealt that does not say so itself. */
    public static Dealing chosen(Settings settings) {
        Dealing chosen = Dealing.decode(settings.store().getString(Settings.DEALING));
        Guesses guesses =
                Guesses.ofId(settings.store().getString(Settings.GUESSES)).orElse(Guesses.REAL);
        return Judges.playable((all().contains(chosen.plain()) ? chosen : Dealing.SAFE).with(guesses));
    }

    /** Returns the name of a way of dealing, even of one that only stored games still use. */
    public static String name(Dealing dealing) {
        Grade grade = dealing.grade();
        String way = dealing.plain().equals(Dealing.GIVEN)
                ? TEXTS.get("givenBoard")
                : Contribution.find(POINT, dealing.id()).map(Contribution::name).orElse(dealing.id());
        String graded = grade == null ? way : TEXTS.get(gradedKey(grade), way);
        if (dealing.guesses() == Guesses.REAL) {
            return graded;
        }
        return (dealing.plain().equals(Dealing.SAFE) ? "" : graded + " · ")
                + dealing.guesses().label();
    }

    /** A bare "Easy" beside "Expert" reads as a second level. */
    private static String gradedKey(Grade grade) {
        return switch (grade) {
            case EASY -> "gradedEasy";
            case MEDIUM -> "gradedMedium";
            case HARD -> "gradedHard";
            case EVIL -> "gradedEvil";
        };
    }

    /** Returns a dealer's own sentence on what it promises, if it has one. */
    public static String description(Dealing dealing) {
        return Contribution.find(POINT, dealing.id())
                .map(found -> found.attribute("description", ""))
                .orElse("");
    }

    /** Tells whether a dealer is quick enough for the UI thread. */
    public static boolean isInstant(Dealing dealing) {
        return Contribution.find(POINT, dealing.id())
                .filter(found -> Boolean.parseBoolean(found.attribute("instant", "false")))
                .isPresent();
    }

    /** Deals a board. A dealer that is missing, fails or breaks its contract gives a refusal. */
    public static Deal deal(Level level, Wishes wishes, int firstCell, long seed, BooleanSupplier cancelled) {
        Dealing dealing = level.dealing();
        BoardSize size = level.size();
        Optional<Contribution> found = Contribution.find(POINT, dealing.id()).filter(any -> any.knows(size.shape()));
        Optional<Dealer> dealer = found.flatMap(contribution -> contribution.create(Dealer.class))
                .flatMap(any -> ofGrade(any, dealing.grade()));
        try {
            if (dealer.isPresent()) {
                return checked(
                        wishes.applyTo(dealer.get(), System::nanoTime).deal(size, firstCell, seed, cancelled),
                        size,
                        firstCell);
            }
        } catch (RuntimeException | LinkageError e) {
            found.get().report(e);
        }
        return new Deal.Refused(TEXTS.get("dealingUnavailable", name(dealing)));
    }

    private static Optional<Dealer> ofGrade(Dealer dealer, @Nullable Grade grade) {
        if (grade == null) {
            return Optional.of(dealer);
        }
        return dealer instanceof GradingDealer grading ? Optional.of(grading.ofGrade(grade)) : Optional.empty();
    }

    private static Deal checked(Deal deal, BoardSize size, int firstCell) {
        if (deal instanceof Deal.Dealt dealt
                && (!dealt.minefield().size().equals(size) || dealt.minefield().isMine(firstCell))) {
            throw new IllegalStateException("The board is not " + size + " with a safe first cell");
        }
        return deal;
    }
}
