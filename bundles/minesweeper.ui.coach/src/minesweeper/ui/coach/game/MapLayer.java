package minesweeper.ui.coach.game;

import java.util.Optional;
import minesweeper.coach.time.TimeMap;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.coach.charts.MapDiscs;
import org.eclipse.swt.graphics.GC;

/** A map of time over a replay's board. It goes when the replay moves. */
final class MapLayer implements BoardTab.Listener {
    private static final String KEY = MapLayer.class.getName();

    private final BoardTab tab;
    private Optional<TimeMap> map = Optional.empty();

    private MapLayer(BoardTab tab) {
        this.tab = tab;
        tab.addListener(this);
        tab.panel().cells().addLayer((gc, cells) -> map.ifPresent(shown -> paint(gc, shown)));
        tab.panel().setData(KEY, this);
    }

    static void show(BoardTab tab, TimeMap map) {
        MapLayer layer = tab.panel().getData(KEY) instanceof MapLayer known ? known : new MapLayer(tab);
        layer.map = Optional.of(map);
        tab.panel().cells().redraw();
    }

    @Override
    public void positionChanged() {
        if (map.isPresent()) {
            map = Optional.empty();
            tab.panel().cells().redraw();
        }
    }

    private void paint(GC gc, TimeMap shown) {
        BoardCanvas canvas = tab.panel().cells();
        gc.setAlpha(140);
        gc.setBackground(canvas.look().backdrop());
        gc.fillRectangle(canvas.getClientArea());
        gc.setAlpha(255);
        MapDiscs.paint(gc, shown, canvas.viewport()::bounds);
    }
}
