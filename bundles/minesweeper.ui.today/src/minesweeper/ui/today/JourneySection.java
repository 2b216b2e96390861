package minesweeper.ui.today;

import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.teaching.journey.Journey;
import minesweeper.teaching.journey.JourneyProgress;
import minesweeper.teaching.journey.Stage;
import minesweeper.ui.board.extensions.Commands;
import minesweeper.ui.daily.cards.Badges;
import minesweeper.ui.daily.cards.Card;
import minesweeper.ui.daily.cards.Fonts;
import minesweeper.ui.daily.cards.Heading;
import minesweeper.ui.records.Palette;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.ui.IWorkbenchPage;

/** The stars so far, and the stage to play next. */
final class JourneySection {
    private static final Texts TEXTS = Texts.of(JourneySection.class);
    private static final String COMMAND = "minesweeper.lessons";

    private final Heading heading;
    private final Card card;
    private final Fonts fonts;

    JourneySection(Heading heading, IWorkbenchPage page) {
        this.heading = heading;
        card = new Card(heading.getParent(), () -> Commands.run(page, COMMAND));
        fonts = Fonts.of(card);
    }

    void show(JourneyProgress progress) {
        heading.setWords(TEXTS.get("journey"), "");
        heading.setFigure(Badges.star(), String.valueOf(progress.stars()));
        Optional<Stage> next = progress.next();
        if (progress.hasFinishedClassic() && !progress.hasBegunShapes()) {
            card.show(
                    (gc, square, palette) -> Badges.won(gc, square),
                    TEXTS.get("journeyFinished"),
                    TEXTS.get("journeyShapes"));
        } else if (next.isPresent()) {
            Stage stage = next.get();
            card.show(
                    (gc, square, palette) -> paintStage(gc, square, palette, stage, progress),
                    stage.title(),
                    TEXTS.get("journeyPlace", Journey.numberOf(stage), Journey.lengthAt(stage)));
        } else {
            card.show(
                    (gc, square, palette) -> Badges.won(gc, square),
                    TEXTS.get("journeyDone"),
                    TEXTS.get("journeyStarsLeft", progress.mostStars() - progress.stars()));
        }
        card.setToolTipText(next.map(Stage::summary).orElse(""));
    }

    /** The stage's number, in a ring that fills as stages are done. */
    private void paintStage(GC gc, Rectangle square, Palette palette, Stage stage, JourneyProgress progress) {
        gc.setLineWidth(4);
        gc.setForeground(palette.tint(palette.gold(), 0.3));
        gc.drawOval(square.x + 2, square.y + 2, square.width - 4, square.height - 4);
        gc.setForeground(palette.gold());
        int degrees = 360 * progress.countDone() / progress.counted().size();
        gc.drawArc(square.x + 2, square.y + 2, square.width - 4, square.height - 4, 90, -degrees);
        gc.setFont(fonts.bold());
        gc.setForeground(palette.text());
        Fonts.centre(gc, String.valueOf(Journey.numberOf(stage)), square);
    }

    String spoken() {
        return heading.spoken() + " | " + card.spoken();
    }
}
