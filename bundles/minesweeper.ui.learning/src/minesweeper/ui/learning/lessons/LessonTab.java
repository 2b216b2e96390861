package minesweeper.ui.learning.lessons;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.session.tabs.PositionRows;
import minesweeper.teaching.lessons.Counterexample;
import minesweeper.teaching.lessons.ExerciseAttempt;
import minesweeper.teaching.lessons.Lesson;
import minesweeper.teaching.lessons.LessonStep;
import minesweeper.teaching.lessons.Reply;
import minesweeper.ui.assist.marks.Marks;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.board.tab.TabTrace;
import minesweeper.ui.learning.exercise.ExerciseBoard;
import minesweeper.ui.learning.exercise.Notes;
import minesweeper.ui.learning.trainer.Trainer;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPartSite;

/** Hands the player's moves to the lesson, and shows what it replies. */
public final class LessonTab implements ExerciseBoard.Moves {
    private static final Texts TEXTS = Texts.of(LessonTab.class);

    private final IWorkbenchPartSite site;
    private final Settings settings;
    private final ExerciseBoard board;
    private final Notes notes;
    private final LessonHeader header;
    private final Runnable whenDone;
    private final Runnable goOn;
    private final LatestJob dealing;
    private Optional<LessonStep> step = Optional.empty();
    private Optional<ExerciseAttempt> attempt = Optional.empty();
    private Reply.Kind state = Reply.Kind.REMARK;

    /** @param goOn leaves the lesson for the next stage */
    public LessonTab(Composite parent, IWorkbenchPartSite site, Lesson lesson, Runnable whenDone, Runnable goOn) {
        this.whenDone = whenDone;
        this.goOn = goOn;
        this.site = site;
        Services services = Services.of(site);
        settings = services.settings();
        board = new ExerciseBoard(parent, site, this);
        notes = board.notes();
        header = new LessonHeader(notes.top());
        header.setLook(Look.preferred(settings));
        settings.listen(board, event -> header.setLook(Look.preferred(settings)));
        dealing = services.jobs().latest(board);
        board.handle("minesweeper.hint", () -> move(ExerciseAttempt::hint));
        board.panel().onFaceClicked(() -> step.ifPresent(this::begin));
        begin(new LessonStep(lesson, 0));
    }

    public Control control() {
        return board;
    }

    @Override
    public void open(int cell) {
        move(playing -> playing.open(cell));
    }

    @Override
    public void flag(int cell) {
        move(playing -> playing.flag(cell));
    }

    @Override
    public void chord(int cell) {
        move(playing -> playing.chord(cell));
    }

    private void begin(LessonStep next) {
        step = Optional.of(next);
        attempt = Optional.empty();
        header.show(next);
        notes.removeButtons();
        notes.say("", TEXTS.get("dealing"));
        long seed = ThreadLocalRandom.current().nextLong();
        dealing.run(cancelled -> next.begin(seed), dealt -> {
            attempt = Optional.of(dealt);
            show(dealt, dealt.opening());
        });
    }

    /** A move on a layout of mines only brings the position back. */
    private void move(Function<ExerciseAttempt, Reply> judge) {
        attempt.ifPresent(playing -> {
            if (state == Reply.Kind.REMARK) {
                show(playing, judge.apply(playing));
            } else if (state == Reply.Kind.WRONG) {
                tryAgain(playing);
            }
        });
    }

    private void tryAgain(ExerciseAttempt playing) {
        playing.tryAgain();
        show(playing, playing.opening());
    }

    private void show(ExerciseAttempt playing, Reply reply) {
        LessonStep current = step.orElseThrow();
        state = reply.kind();
        Marks marks = new Marks();
        // First, so that the cells of an example keep their letters whatever is said.
        String opening = playing.opening().wording().with(marks::name);
        String words = reply.wording().with(marks::name);
        reply.framed().forEach(cell -> marks.add(cell, Marks.Role.EVIDENCE));
        reply.layout().ifPresent(layout -> marks.add(layout.cell(), Marks.Role.SUBJECT));
        showBoard(playing, reply);
        board.mark(marks);
        notes.removeButtons();
        if (state == Reply.Kind.WRONG) {
            notes.say(TEXTS.get("lessons.wrong"), words);
            offer("again", TEXTS.get("tryAgain"), () -> tryAgain(playing)).setFocus();
        } else if (state == Reply.Kind.SOLVED) {
            current.next().ifPresentOrElse(next -> offerStep(next, words), () -> finish(current.lesson(), words));
        } else {
            String idea = current.isExample()
                    ? opening
                    : current.lesson().rule(playing.exercise().goal());
            String controls = Controls.forGoal(playing.exercise().goal(), settings);

            notes.say(
                    playing.task(),
                    words.equals(idea) ? paragraphs(idea, controls) : paragraphs(words, controls, idea));
            offer("hint", TEXTS.get("hint"), () -> move(ExerciseAttempt::hint));
            if (!current.isExample()) {
                offer("example", TEXTS.get("example"), () -> begin(new LessonStep(current.lesson(), 0)));
            }
        }
        if (Trace.ON) {
            Trace.line("lesson " + current.lesson().id() + " step=" + (current.index() + 1) + " " + state + " "
                    + playing.position().size() + " " + PositionRows.of(playing.position()));
        }
    }

    private void showBoard(ExerciseAttempt playing, Reply reply) {
        Tiles plain = Tiles.of(playing.position());
        Face face =
                reply.kind() == Reply.Kind.SOLVED ? Face.WON : reply.layout().isPresent() ? Face.WORRIED : Face.SMILING;
        Tiles tiles = reply.layout().map(layout -> withMines(plain, layout)).orElse(plain);
        board.show(tiles, playing.minesLeft(), face);
    }

    private static Tiles withMines(Tiles plain, Counterexample layout) {
        return new Tiles(plain.size(), cell -> {
            boolean mine = layout.mines().isMine(cell);
            if (cell == layout.cell()) {
                // Not the tile of a wrong flag, which the Classic skin draws as a mine.
                return mine ? Tile.MINE_HIT : Tile.open(layout.mines().number(cell));
            }
            return mine && plain.at(cell) == Tile.COVERED ? Tile.MINE : plain.at(cell);
        });
    }

    private void offerStep(LessonStep next, String words) {
        notes.say(TEXTS.get("lessons.right"), words);
        offer("next", TEXTS.get("lessons.next"), () -> begin(next)).setFocus();
    }

    private void finish(Lesson lesson, String words) {
        whenDone.run();
        notes.say(TEXTS.get("lessonDone"), words);
        offer("next", TEXTS.get("journey.next"), goOn).setFocus();
        lesson.drill()
                .ifPresent(pattern -> offer("drill", TEXTS.get("drill"), () -> Trainer.open(site.getPage(), pattern)));
    }

    private Button offer(String name, String label, Runnable action) {
        Button button = notes.addButton(label, action);
        if (Trace.ON) {
            UiThread.later(button, () -> Trace.line("offer " + name + " " + TabTrace.middleOf(button)));
        }
        return button;
    }

    private static String paragraphs(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("\n\n"));
    }
}
