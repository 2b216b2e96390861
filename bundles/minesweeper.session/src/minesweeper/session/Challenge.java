package minesweeper.session;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.store.codec.PackedRecording;
import minesweeper.store.progress.DailyAttempt;

/** A given board that others play too. All start alike: the first click opens the starting cell, wherever it lands. */
public sealed interface Challenge {
    /** Returns what is saved with a tab. */
    String encode();

    /** Returns the challenge for another try at the same board. */
    Challenge again(long chance);

    PracticeReason reason();

    /** Reads what {@link #encode} wrote. */
    static Optional<Challenge> decode(String text) {
        String[] fields = text.split("\t", -1);
        return switch (fields[0]) {
            case "daily" ->
                Optional.of(new Daily(
                        LocalDate.parse(fields[1]),
                        fields.length > 4 ? DailySize.ofId(fields[4]) : DailySize.BIG,
                        Grade.ofId(fields[2]).orElseThrow(),
                        Long.parseLong(fields[3])));
            case "race" ->
                Optional.of(new Race(fields[2], Ghost.decode(fields[1]), fields.length > 3 ? fields[3] : ""));
            default -> Optional.empty();
        };
    }

    /**
     * One of a day's boards.
     *
     * @param attempt tells this try from others
     */
    record Daily(LocalDate day, DailySize size, Grade grade, long attempt) implements Challenge {
        @Override
        public String encode() {
            return "daily\t" + day + "\t" + grade.id() + "\t" + attempt + "\t" + size.id();
        }

        @Override
        public Challenge again(long chance) {
            return new Daily(day, size, grade, chance);
        }

        public boolean isOf(LocalDate otherDay, DailySize otherSize) {
            return day.equals(otherDay) && size == otherSize;
        }

        @Override
        public PracticeReason reason() {
            return PracticeReason.DAILY;
        }

        DailyAttempt asAttempt(Game game, Set<PracticeReason> reasons, Instant when) {
            int safeCells = game.size().cells() - game.size().mines();
            return new DailyAttempt(
                    day,
                    size,
                    attempt,
                    when,
                    game.status(),
                    game.timeMs(),
                    game.status().isWon() ? 100 : (int) (100L * game.safeCellsOpened() / safeCells),
                    LocalDate.ofInstant(when, ZoneId.systemDefault()).equals(day),
                    !reasons.equals(Set.of(PracticeReason.DAILY)));
        }
    }

    /**
     * A race against another game on the same board.
     *
     * @param rival who played it, or empty
     * @param packedGame the other game, for a comparison at the end, or empty
     */
    record Race(String rival, Ghost ghost, String packedGame) implements Challenge {
        /** Ten minutes of play. A longer game would make the tab slow to save. */
        private static final int MOST_INPUTS = 100_000;

        /** Plays the other game through, which is slow for a long one. */
        public static Race against(Replay other) {
            Recording game = other.recording();
            byte[] packed = game.inputs().size() > MOST_INPUTS
                    ? new byte[0]
                    : PackedRecording.of(game, Optional.empty(), true).bytes();
            return new Race(other.player(), Ghost.of(game), Base64.getEncoder().encodeToString(packed));
        }

        public Optional<Replay> otherGame() {
            return new PackedRecording(0, 0, Base64.getDecoder().decode(packedGame))
                    .unpack()
                    .map(game -> new Replay(game, Dealing.GIVEN, rival, null, false));
        }

        public Race {
            rival = rival.replaceAll("\\p{Cntrl}|\\R", " ").strip();
        }

        @Override
        public String encode() {
            return "race\t" + ghost.encode() + "\t" + rival + "\t" + packedGame;
        }

        @Override
        public Challenge again(long chance) {
            return this;
        }

        @Override
        public PracticeReason reason() {
            return PracticeReason.RACE;
        }
    }
}
