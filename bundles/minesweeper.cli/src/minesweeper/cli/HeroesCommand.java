package minesweeper.cli;

import java.util.List;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Numerals;
import minesweeper.store.Filter;
import minesweeper.store.GameStore;
import minesweeper.store.StoreException;
import minesweeper.store.StoredGame;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the hero boards that have an entry. */
final class HeroesCommand implements Subcommand {
    @Mixin
    private LevelFilter filter = new LevelFilter();

    @Mixin
    private GradeOption grade = new GradeOption();

    @Option(names = "--guesses", paramLabel = "RULE")
    private Guesses guesses = Guesses.REAL;

    @Option(names = "--json")
    private boolean json;

    @Override
    public int run(Context context) throws StoreException {
        Terminal terminal = context.terminal();
        boolean anyShown = false;
        try (GameStore store = GameStore.openForReading(context.home())) {
            Filter wins = filter.get().won().practice(false).imported(false);
            for (Level level :
                    store.levels(wins).stream().filter(this::isSelected).toList()) {
                List<StoredGame> heroes = store.heroes(level, false);
                if (json) {
                    printJson(level, heroes, terminal);
                } else if (!heroes.isEmpty()) {
                    terminal.print(anyShown ? "\n" : "");
                    printTable(level, heroes, terminal);
                    anyShown = true;
                }
            }
            if (!json && !anyShown) {
                terminal.warn(Messages.get("heroes.empty"));
            }
            return Damage.report(store, terminal) ? FAILED : DONE;
        }
    }

    private boolean isSelected(Level level) {
        Dealing dealing = level.dealing();
        return dealing.equals(grade.dealing().orElse(dealing.plain()).with(guesses));
    }

    private static void printJson(Level level, List<StoredGame> heroes, Terminal terminal) {
        for (int i = 0; i < heroes.size(); i++) {
            StoredGame game = heroes.get(i);
            new Json()
                    .putSize(level.size())
                    .put("dealing", level.dealing().id())
                    .put("guesses", level.dealing().guesses().id())
                    .put("grade", Json.grade(level.dealing().askedGrade()))
                    .put("rank", i + 1)
                    .put("timeMs", game.stats().timeMs())
                    .put("player", game.player())
                    .put("date", game.date())
                    .put("id", game.id())
                    .put("wonByFlags", game.stats().status() == Status.WON_BY_FLAGS)
                    .put("paused", game.stats().paused())
                    .print(terminal);
        }
    }

    private static void printTable(Level level, List<StoredGame> heroes, Terminal terminal) {
        String title = Messages.get("heroes.title", Words.level(level.size()), Words.dealing(level.dealing()));
        Guesses rule = level.dealing().guesses();
        terminal.println(Table.printable(rule == Guesses.REAL ? title : title + " · " + rule.label()));
        Table table = new Table(">><<><").headings("rank", "time", "player", "date", "id", "note");
        for (int i = 0; i < heroes.size(); i++) {
            StoredGame game = heroes.get(i);
            table.add(
                    i + 1,
                    Numerals.seconds(game.stats().timeMs()),
                    Words.player(game.player()),
                    Words.date(game.date()),
                    game.id(),
                    Words.notes(game));
        }
        table.print(terminal, "  ");
    }
}
