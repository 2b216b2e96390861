package minesweeper.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.text.Numerals;
import minesweeper.store.GameStore;
import minesweeper.store.HistoryCsv;
import minesweeper.store.Order;
import minesweeper.store.StoreException;
import minesweeper.store.StoredGame;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the stored games, oldest first. */
final class HistoryCommand implements Subcommand {
    @Mixin
    private LevelFilter filter = new LevelFilter();

    @Option(names = "--json")
    private boolean json;

    @Option(names = "--csv")
    private boolean csv;

    @Mixin
    private FormulaOption formulas = new FormulaOption();

    @Override
    public int run(Context context) throws StoreException {
        Terminal terminal = context.terminal();
        if (json && csv) {
            terminal.warn(Messages.get("jsonOrCsv"));
            return WRONG_USAGE;
        }
        if (!formulas.checkNames(terminal)) {
            return WRONG_USAGE;
        }
        try (GameStore store = GameStore.openForReading(context.home())) {
            store.check();
            List<Long> ids = store.ids(filter.get(), Order.DATE);
            if (json) {
                store.forEachGraded(ids, (game, grade) -> json(game, grade).print(terminal));
            } else if (csv) {
                HistoryCsv.write(store, ids, formulas.all(), new PrintWriter(terminal.results()));
            } else if (ids.isEmpty()) {
                terminal.warn(Messages.get("history.empty"));
            } else {
                Table table = table();
                store.forEach(ids, game -> addRow(table, game));
                table.print(terminal, "");
            }
            return Damage.report(store, terminal) ? FAILED : DONE;
        }
    }

    private Json json(StoredGame game, Optional<Grade> grade) {
        GameStats stats = game.stats();
        Json object = new Json()
                .put("id", game.id())
                .put("date", game.date())
                .putSize(stats.size())
                .put("dealing", game.dealing().id())
                .put("guesses", game.dealing().guesses().id())
                .put("ranked", game.ranked())
                .put("player", game.player())
                .put("practice", game.practice())
                .put(
                        "practiceReasons",
                        game.practiceReasons().stream()
                                .sorted()
                                .map(PracticeReason::id)
                                .toList())
                .put("imported", game.imported())
                .put("grade", Json.grade(grade));
        Measures.addTo(object, stats.board(), stats);
        formulas.addTo(object.put("file", null).put("format", null), formula -> formula.of(stats));
        return object;
    }

    private Table table() {
        List<String> headings = new ArrayList<>();
        Stream.of("id", "date", "level", "dealing", "guesses", "result", "time", "bbbv", "speed", "efficiency")
                .map(Messages::get)
                .forEach(headings::add);
        formulas.all().forEach(formula -> headings.add(formula.title()));
        Collections.addAll(headings, Messages.get("player"), Messages.get("note"));
        return new Table("><<<<<>>>>" + ">".repeat(formulas.all().size()) + "<<").add(headings.toArray());
    }

    private void addRow(Table table, StoredGame game) {
        GameStats stats = game.stats();
        List<Object> row = new ArrayList<>();
        Collections.addAll(
                row,
                game.id(),
                Words.date(game.date()),
                Words.level(stats.size()),
                Words.dealing(game.dealing()),
                Words.guesses(game.dealing()),
                Words.result(stats.status()),
                Numerals.seconds(stats.timeMs()),
                stats.board().bbbv(),
                Words.decimal(stats.bbbvPerSecond()),
                Words.percent(stats.efficiency()));
        formulas.all().forEach(formula -> row.add(formula.format(stats, Words.NO_VALUE)));
        Collections.addAll(row, game.player(), Words.notes(game));
        table.add(row.toArray());
    }
}
