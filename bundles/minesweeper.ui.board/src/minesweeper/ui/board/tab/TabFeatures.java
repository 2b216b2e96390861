package minesweeper.ui.board.tab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minesweeper.ui.board.extensions.Contribution;

/** The features of one tab. They are made when first needed, since loading other bundles would delay the first board. */
final class TabFeatures {
    private final BoardTab tab;
    private final List<TabFeature> attached = new ArrayList<>();
    private boolean started;

    TabFeatures(BoardTab tab) {
        this.tab = tab;
    }

    void start() {
        if (!started) {
            started = true;
            Contribution.to("tabFeatures")
                    .forEach(source -> source.create(TabFeature.class).ifPresent(feature -> {
                        attached.add(feature);
                        feature.attach(tab);
                    }));
        }
    }

    <T> Optional<T> find(Class<T> type) {
        start();
        return attached.stream().filter(type::isInstance).map(type::cast).findFirst();
    }
}
