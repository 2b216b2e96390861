package minesweeper.ui.learning.map;

import java.util.stream.IntStream;
import minesweeper.engine.text.Texts;
import minesweeper.teaching.journey.Journey;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** The map as a screen reader meets it: a list of the stages. */
@NonNullByDefault({})
final class MapSpeech extends AccessibleControlAdapter {
    private static final Texts TEXTS = Texts.of(MapSpeech.class);

    private final JourneyMap map;

    MapSpeech(JourneyMap map) {
        this.map = map;
        map.getAccessible().addAccessibleControlListener(this);
        map.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event ->
                        event.result = isStage(event.childID) ? map.describe(event.childID) : TEXTS.get("map.name")));
    }

    void announce(int index) {
        map.getAccessible().setFocus(index);
    }

    @Override
    public void getRole(AccessibleControlEvent event) {
        event.detail = isStage(event.childID) ? ACC.ROLE_LISTITEM : ACC.ROLE_LIST;
    }

    @Override
    public void getChildCount(AccessibleControlEvent event) {
        event.detail = isStage(event.childID) ? 0 : Journey.STAGES.size();
    }

    @Override
    public void getChildren(AccessibleControlEvent event) {
        event.children = IntStream.range(0, isStage(event.childID) ? 0 : Journey.STAGES.size())
                .boxed()
                .toArray();
    }

    @Override
    public void getChildAtPoint(AccessibleControlEvent event) {
        Point at = map.toControl(event.x, event.y);
        event.childID = IntStream.range(0, Journey.STAGES.size())
                .filter(index -> map.boundsOf(index).contains(at))
                .findFirst()
                .orElse(ACC.CHILDID_SELF);
    }

    @Override
    public void getLocation(AccessibleControlEvent event) {
        Rectangle box = map.getDisplay()
                .map(map, null, isStage(event.childID) ? map.boundsOf(event.childID) : map.getClientArea());
        event.x = box.x;
        event.y = box.y;
        event.width = box.width;
        event.height = box.height;
    }

    @Override
    public void getFocus(AccessibleControlEvent event) {
        event.childID = map.isFocusControl() ? map.selected() : ACC.CHILDID_NONE;
    }

    @Override
    public void getState(AccessibleControlEvent event) {
        boolean focused = map.isFocusControl() && event.childID == map.selected();
        event.detail = ACC.STATE_FOCUSABLE | (focused ? ACC.STATE_FOCUSED | ACC.STATE_SELECTED : 0);
    }

    private static boolean isStage(int child) {
        return child >= 0 && child < Journey.STAGES.size();
    }
}
