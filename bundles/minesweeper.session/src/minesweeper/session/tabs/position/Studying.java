package minesweeper.session.tabs.position;

import java.util.Optional;
import minesweeper.engine.Position;
import minesweeper.formats.GameFile;
import minesweeper.session.PositionRows;
import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.TabReader;
import minesweeper.session.tabs.TabWriter;
import minesweeper.store.tabs.SavedTab;

/**
 * A position to edit and analyse.
 *
 * @param name the name of its file, or empty
 * @param picture the screenshot that it was read from
 */
public record Studying(Position position, String name, GameFile.Puzzle.Count count, Optional<Screenshot> picture)
        implements TabContent {
    private static final String POSITION = "position";
    private static final String NAME = "positionName";
    private static final String MINE_COUNT = "mineCount";

    public Studying(Position position, String name) {
        this(position, name, GameFile.Puzzle.Count.GIVEN, Optional.empty());
    }

    public static Studying read(TabReader in) {
        return new Studying(
                PositionRows.parse(in.saved().size(), in.text(POSITION)),
                in.text(NAME),
                GameFile.Puzzle.Count.valueOf(in.text(MINE_COUNT)),
                Screenshot.read(in));
    }

    @Override
    public String kind() {
        return "position";
    }

    @Override
    public boolean isWorthReopening() {
        return picture.isPresent() || !position.equals(Position.covered(position.size()));
    }

    @Override
    public SavedTab save(TabWriter out) {
        picture.ifPresent(shot -> shot.save(out));
        return out.put(POSITION, PositionRows.of(position))
                .put(NAME, name)
                .put(MINE_COUNT, count.name())
                .finish(position.size());
    }
}
