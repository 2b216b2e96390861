package minesweeper.cli.records;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.Terminal;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.store.progress.DailyCalendar;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.journey.Journey;
import minesweeper.teaching.journey.JourneyProgress;
import minesweeper.teaching.journey.LessonStage;
import minesweeper.teaching.journey.Milestone;
import minesweeper.teaching.journey.Stage;
import minesweeper.teaching.progress.LearningProgress;
import minesweeper.teaching.progress.OldProgressPreferences;
import picocli.CommandLine.Option;

/** Shows how far the player is in the journey, the trainer and the daily boards. */
public final class ProgressCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(ProgressCommand.class);

    @Option(names = "--json")
    private boolean json;

    @Override
    public int run(Context context) throws Failure, StoreException {
        Terminal terminal = context.terminal();
        List<ProgressRecord> records = new ArrayList<>(OldProgressPreferences.toRecords(context.readPreferences()));
        Set<String> kinds = new LinkedHashSet<>(LearningProgress.KINDS);
        kinds.addAll(JourneyProgress.KINDS);
        try (GameStore store = GameStore.openForReading(context.home())) {
            records.addAll(store.progress(kinds));
            JourneyProgress journey = JourneyProgress.of(records, Milestone.reachedIn(store));
            print(journey, LearningProgress.of(records), store.calendar(), terminal);
            return StoreNotices.report(store, terminal) ? FAILED : DONE;
        }
    }

    private void print(JourneyProgress journey, LearningProgress learning, DailyCalendar calendar, Terminal terminal) {
        int streak = calendar.streak(LocalDate.now());
        if (json) {
            new Json()
                    .put("lessons", learning.lessons())
                    .put("rating", learning.rating())
                    .put("sprint", learning.sprint())
                    .put("clearing", learning.clearing())
                    .put("streak", streak)
                    .put("daysWon", calendar.daysWon())
                    .put("stages", journey.done().stream().map(Stage::id).toList())
                    .put("stars", journey.stars())
                    .put(
                            "nextStage",
                            journey.next().isPresent() ? journey.next().get().id() : null)
                    .print(terminal);
        } else {
            terminal.println(TEXTS.get(
                    "standing.stages", journey.countDone(), journey.counted().size()));
            terminal.println(TEXTS.get("standing.stars", journey.stars(), journey.mostStars()));
            journey.next()
                    .ifPresent(
                            next -> terminal.println(TEXTS.get("standing.next", Journey.numberOf(next), next.title())));
            long lessons = journey.counted().stream()
                    .filter(LessonStage.class::isInstance)
                    .count();
            terminal.println(TEXTS.get("standing.lessons", learning.lessons().size(), lessons));
            terminal.println(TEXTS.get("standing.rating", learning.rating()));
            terminal.println(TEXTS.get("standing.sprint", learning.sprint()));
            terminal.println(TEXTS.get("standing.clearing", Numerals.decimal(learning.clearing(), 2)));
            terminal.println(TEXTS.get("standing.streak", streak));
            terminal.println(TEXTS.get("standing.daysWon", calendar.daysWon()));
        }
    }
}
