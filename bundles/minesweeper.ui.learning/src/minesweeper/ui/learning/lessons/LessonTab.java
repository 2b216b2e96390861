package minesweeper.ui.learning.lessons;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;
import minesweeper.session.tabs.PositionRows;
import minesweeper.teaching.lessons.Counterexample;
import minesweeper.teaching.lessons.ExerciseAttempt;
import minesweeper.teaching.lessons.Lesson;
import minesweeper.teaching.lessons.LessonStep;
import minesweeper.teaching.lessons.Reply;
import minesweeper.teaching.progress.LessonsDone;
import minesweeper.ui.assist.marks.Marks;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.TabTrace;
import minesweeper.ui.learning.exercise.ExerciseBoard;
import minesweeper.ui.learning.exercise.Notes;
import minesweeper.ui.learning.trainer.Trainer;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.handlers.IHandlerService;

/** Hands the player's moves to the lesson, and shows what it replies. */
final class LessonTab implements ExerciseBoard.Moves {
    private static final Texts TEXTS = Texts.of(LessonTab.class);

    private final IWorkbenchPartSite site;
    private final Settings settings;
    private final ExerciseBoard board;
    private final Notes notes;
    private final LessonChooser chooser;
    private final LatestJob dealing;
    private Optional<LessonStep> step = Optional.empty();
    private Optional<ExerciseAttempt> attempt = Optional.empty();
    private Reply.Kind state = Reply.Kind.REMARK;

    LessonTab(Composite parent, IWorkbenchPartSite site) {
        this.site = site;
        Services services = Services.of(site);
        settings = services.settings();
        board = new ExerciseBoard(parent, site, this);
        notes = board.notes();
        chooser = new LessonChooser(notes.top(), services, lesson -> {
            setFocus();
            begin(new LessonStep(lesson, 0));
        });
        dealing = services.jobs().latest(board);
        board.handle("minesweeper.hint", () -> move(ExerciseAttempt::hint));
        board.panel().onFaceClicked(() -> step.ifPresent(this::begin));
    }

    /** Goes to the first lesson not yet done, unless the player is in it. */
    void resume() {
        Optional<LessonStep> before = step;
        chooser.whenReady(() -> {
            // The player may have chosen a lesson in the meantime.
            if (step.equals(before)) {
                beginFirstOpen();
            }
        });
    }

    private void beginFirstOpen() {
        Optional<Lesson> open = chooser.progress().firstOpen();
        if (step.isEmpty() || open.isPresent() && open.get() != step.get().lesson()) {
            begin(new LessonStep(open.orElse(Lesson.NUMBERS), 0));
        }
    }

    void setFocus() {
        board.setFocus();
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
        chooser.show(next);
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
        chooser.markDone(lesson);
        LessonsDone progress = chooser.progress();
        String done = progress.firstOpen().isEmpty()
                ? TEXTS.get("courseDone")
                : TEXTS.get("lessons.progress", progress.lessons().size(), Lesson.values().length);
        notes.say(TEXTS.get("lessonDone"), paragraphs(words, done));
        lesson.next()
                .or(progress::firstOpen)
                .ifPresent(next -> offer("next", TEXTS.get("nextLesson"), () -> begin(new LessonStep(next, 0)))
                        .setFocus());
        offer("play", TEXTS.get("play"), this::play);
        lesson.drill()
                .ifPresent(pattern -> offer("drill", TEXTS.get("drill"), () -> Trainer.open(site.getPage(), pattern)));
    }

    /** Deals on a board with no game under way, rather than add a tab each time. */
    private void play() {
        IWorkbenchPage page = site.getPage();
        Boards.all(page).stream()
                .filter(tab -> tab.play()
                        .filter(play -> play.game().status() != Status.RUNNING)
                        .isPresent())
                .findFirst()
                .ifPresent(tab -> page.activate(tab.editor()));
        try {
            site.getWorkbenchWindow().getService(IHandlerService.class).executeCommand("minesweeper.newGame", null);
        } catch (CommandException e) {
            throw new IllegalStateException("New Game is always at hand", e);
        }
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
