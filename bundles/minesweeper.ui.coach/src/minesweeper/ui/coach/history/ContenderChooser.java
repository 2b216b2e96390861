package minesweeper.ui.coach.history;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import minesweeper.coach.history.Contender;
import minesweeper.coach.history.Contender.Folder;
import minesweeper.coach.history.Contender.LatestWins;
import minesweeper.coach.history.Contender.OneGame;
import minesweeper.coach.history.Contender.OtherPlayer;
import minesweeper.coach.history.Contender.YearEarlier;
import minesweeper.engine.play.Game;
import minesweeper.engine.text.Texts;
import minesweeper.ui.coach.charts.Seconds;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The list from which one side of a comparison is picked. Its last two entries ask for a file and a folder. */
final class ContenderChooser {
    private static final Texts TEXTS = Texts.of(ContenderChooser.class);

    private final Combo combo;
    private List<Contender> offered = List.of();
    private Optional<Contender> picked = Optional.empty();
    private int shown;

    ContenderChooser(
            Composite parent,
            String letter,
            Runnable onChoice,
            Consumer<ContenderChooser> askFile,
            Consumer<ContenderChooser> askFolder) {
        new Label(parent, SWT.NONE).setText(letter);
        combo = new Combo(parent, SWT.READ_ONLY);
        combo.setVisibleItemCount(20);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(combo);
        combo.addListener(SWT.Selection, event -> {
            int index = combo.getSelectionIndex();
            if (index >= offered.size()) {
                combo.select(shown);
                UiThread.later(combo, () -> (index == offered.size() ? askFile : askFolder).accept(this));
            } else if (index >= 0) {
                pick(offered.get(index));
                onChoice.run();
            }
        });
    }

    /** Returns what was picked, which is nothing as long as the page is to choose. */
    Optional<Contender> picked() {
        return picked;
    }

    void pick(Contender contender) {
        picked = Optional.of(contender);
    }

    void reset() {
        picked = Optional.empty();
    }

    void show(Map<Contender, String> names, Contender selected) {
        offered = List.copyOf(names.keySet());
        String[] items = Stream.concat(names.values().stream(), Stream.of(TEXTS.get("askFile"), TEXTS.get("askFolder")))
                .toArray(String[]::new);
        if (!Arrays.equals(items, combo.getItems())) {
            combo.setItems(items);
        }
        shown = offered.indexOf(selected);
        combo.select(shown);
    }

    /** Names a contender. For a game it plays that through, so it is not for the UI thread. */
    static String nameOf(Contender contender) {
        if (contender instanceof OneGame one) {
            Game game = one.game().recording().play();
            String result = TEXTS.get("oneGame." + game.status().result(), Seconds.of(game.timeMs()));
            return one.game().player().isEmpty() ? result : one.game().player() + " · " + result;
        }
        if (contender instanceof OtherPlayer other) {
            return other.name().isEmpty() ? TEXTS.get("winsOfNobody") : TEXTS.get("winsOf", other.name());
        }
        if (contender instanceof Folder folder) {
            return TEXTS.get("winsIn", Objects.requireNonNullElse(folder.path().getFileName(), folder.path()));
        }
        if (contender instanceof LatestWins) {
            return TEXTS.get("yourLatestWins");
        }
        return TEXTS.get(contender instanceof YearEarlier ? "yourYearEarlier" : "yourBestGame");
    }
}
