package minesweeper.cli.replays;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.FilesCommand;
import minesweeper.cli.options.FormulaOption;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.MeasureKeys;
import minesweeper.cli.output.Terminal;
import minesweeper.cli.output.TextTable;
import minesweeper.cli.output.ValueWords;
import minesweeper.clicks.stored.FewestCounts;
import minesweeper.dealing.noguess.Grader;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Clicks;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Replay;
import minesweeper.engine.stats.BoardStats;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FileFormat;
import minesweeper.formats.GameFile;
import minesweeper.formulas.Formula;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Mixin;

/** Measures replays and boards from their mines and inputs. */
public final class StatsCommand extends FilesCommand {
    private static final Texts TEXTS = Texts.of(StatsCommand.class);

    @Mixin
    private FormulaOption formulas = new FormulaOption();

    @Override
    public int run(Context context) {
        return formulas.checkNames(context.terminal()) ? super.run(context) : WRONG_USAGE;
    }

    @Override
    protected Answer answer(Entry entry) throws Failure {
        if (entry.content() instanceof GameFile.Played played) {
            Replay replay = played.replay();
            Game end = replay.recording().play();
            Minefield mines = replay.recording().minefield();
            GameStats game = GameStats.of(end).withFewest(fewest(mines));
            return new Stats(
                    entry.format(),
                    mines,
                    Grader.gradeOf(mines, end.startCell()),
                    game.board(),
                    replay,
                    game,
                    formulas);
        }
        if (entry.content() instanceof GameFile.Board board) {
            Minefield mines = board.minefield();
            return new Stats(
                    entry.format(),
                    mines,
                    Grader.gradeOf(mines, board.startCell()),
                    BoardStats.of(mines).withFewest(fewest(mines)),
                    null,
                    null,
                    formulas);
        }
        throw new Failure(TEXTS.get("needsMines"));
    }

    private OptionalInt fewest(Minefield mines) {
        return formulas.all().stream().anyMatch(Formula::needsFewest)
                ? FewestCounts.exact(mines, NEVER_CANCELLED)
                : OptionalInt.empty();
    }

    private record Stats(
            FileFormat format,
            Minefield mines,
            Optional<Grade> grade,
            BoardStats board,
            @Nullable Replay replay,
            @Nullable GameStats game,
            FormulaOption formulas)
            implements Answer {
        @Override
        public void addTo(Json object) {
            Replay played = replay;
            object.put("format", format.extension())
                    .putSize(mines.size())
                    .put("player", played == null ? null : played.player())
                    .put("date", played == null ? null : played.date())
                    .put("dealing", played == null ? null : played.dealing().id())
                    .put(
                            "guesses",
                            played == null ? null : played.dealing().guesses().id())
                    .put("practice", played == null ? null : played.practice());
            MeasureKeys.addTo(object.put("grade", Json.grade(grade)), board, game);
            formulas.addTo(object, this::value);
        }

        @Override
        public void print(Terminal terminal) {
            TextTable table = new TextTable("<<");
            row(table, "level", ValueWords.level(mines.size()));
            row(
                    table,
                    "board",
                    TEXTS.get("stats.board", board.bbbv(), board.openings(), board.islands(), board.zini()));
            grade.ifPresent(found -> row(table, "grade", found.label()));
            Replay played = replay;
            GameStats measured = game;
            if (played != null && measured != null) {
                row(table, "player", ValueWords.player(played.player()));
                row(table, "date", ValueWords.date(played.date()));
                row(table, "guesses", ValueWords.guesses(played.dealing()));
                addGame(table, measured);
            }
            for (Formula formula : formulas.all()) {
                OptionalDouble value = value(formula);
                table.add(
                        formula.title(), value.isPresent() ? formula.format(value.getAsDouble()) : ValueWords.NO_VALUE);
            }
            table.print(terminal, "  ");
        }

        private OptionalDouble value(Formula formula) {
            GameStats measured = game;
            return measured == null ? formula.of(mines.size(), board) : formula.of(measured);
        }

        private void addGame(TextTable table, GameStats game) {
            Clicks clicks = game.clicks();
            row(table, "result", ValueWords.result(game.status()));
            row(table, "time", TEXTS.get("seconds", Numerals.seconds(game.timeMs())));
            row(table, "solved", game.bbbvSolved() + " / " + board.bbbv());
            row(table, "speed", ValueWords.decimal(game.bbbvPerSecond()));
            row(
                    table,
                    "clicks",
                    TEXTS.get(
                            "stats.clicks",
                            clicks.total(),
                            clicks.left(),
                            clicks.right(),
                            clicks.chords(),
                            clicks.effective()));
            row(table, "efficiency", ValueWords.percent(game.efficiency()));
            row(table, "correctness", ValueWords.percent(game.correctness()));
            row(table, "throughput", ValueWords.decimal(game.throughput()));
            table.add("STNB", ValueWords.decimal(game.stnb()));
            row(table, "path", TEXTS.get("pixels", Math.round(game.path())));
        }

        private static void row(TextTable table, String key, String value) {
            table.add(TEXTS.get(key), value);
        }
    }
}
