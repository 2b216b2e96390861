package minesweeper.cli;

import java.util.Optional;
import java.util.OptionalDouble;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Clicks;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Replay;
import minesweeper.engine.stats.BoardStats;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.text.Numerals;
import minesweeper.formats.FileFormat;
import minesweeper.formats.GameFile;
import minesweeper.formulas.Formula;
import minesweeper.solver.noguess.Grader;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Mixin;

/** Measures replays and boards from their mines and inputs. */
final class StatsCommand extends FilesCommand {
    @Mixin
    private FormulaOption formulas = new FormulaOption();

    @Override
    public int run(Context context) {
        return formulas.checkNames(context.terminal()) ? super.run(context) : WRONG_USAGE;
    }

    @Override
    Answer answer(Entry entry) throws Failure {
        if (entry.content() instanceof GameFile.Played played) {
            Replay replay = played.replay();
            Game end = replay.recording().play();
            GameStats game = GameStats.of(end);
            Minefield mines = replay.recording().minefield();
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
                    BoardStats.of(mines),
                    null,
                    null,
                    formulas);
        }
        throw new Failure(Messages.get("needsMines"));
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
            Measures.addTo(object.put("grade", Json.grade(grade)), board, game);
            formulas.addTo(object, this::value);
        }

        @Override
        public void print(Terminal terminal) {
            Table table = new Table("<<");
            row(table, "level", Words.level(mines.size()));
            row(
                    table,
                    "board",
                    Messages.get("stats.board", board.bbbv(), board.openings(), board.islands(), board.zini()));
            grade.ifPresent(found -> row(table, "grade", found.label()));
            Replay played = replay;
            GameStats measured = game;
            if (played != null && measured != null) {
                row(table, "player", Words.player(played.player()));
                row(table, "date", Words.date(played.date()));
                row(table, "guesses", Words.guesses(played.dealing()));
                addGame(table, measured);
            }
            for (Formula formula : formulas.all()) {
                OptionalDouble value = value(formula);
                table.add(formula.title(), value.isPresent() ? formula.format(value.getAsDouble()) : Words.NO_VALUE);
            }
            table.print(terminal, "  ");
        }

        private OptionalDouble value(Formula formula) {
            GameStats measured = game;
            return measured == null ? formula.of(mines.size(), board) : formula.of(measured);
        }

        private void addGame(Table table, GameStats game) {
            Clicks clicks = game.clicks();
            row(table, "result", Words.result(game.status()));
            row(table, "time", Messages.get("seconds", Numerals.seconds(game.timeMs())));
            row(table, "solved", game.bbbvSolved() + " / " + board.bbbv());
            row(table, "speed", Words.decimal(game.bbbvPerSecond()));
            row(
                    table,
                    "clicks",
                    Messages.get(
                            "stats.clicks",
                            clicks.total(),
                            clicks.left(),
                            clicks.right(),
                            clicks.chords(),
                            clicks.effective()));
            row(table, "efficiency", Words.percent(game.efficiency()));
            row(table, "correctness", Words.percent(game.correctness()));
            row(table, "throughput", Words.decimal(game.throughput()));
            table.add("STNB", Words.decimal(game.stnb()));
            row(table, "path", Messages.get("pixels", Math.round(game.path())));
        }

        private static void row(Table table, String key, String value) {
            table.add(Messages.get(key), value);
        }
    }
}
