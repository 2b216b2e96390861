package minesweeper.ui.heroes.board;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Palette;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Asks for a hero's name inside the view. A dialog would cover the board and stand in the way of the next game. */
final class NamePrompt {
    private static final int LONGEST_NAME = 60;

    private final Composite card;
    private final Label headline;
    private final Label question;
    private final Text name;
    private final Runnable onLeave;
    private Optional<Consumer<String>> onName = Optional.empty();
    private String offered = "";
    private String taken = "";

    /** The action runs when the player has answered by key or button, and the focus should go back to the board. */
    NamePrompt(Composite parent, Runnable onLeave) {
        this.onLeave = onLeave;
        card = new Composite(parent, SWT.NONE);

        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 8)
                .spacing(6, 4)
                .applyTo(card);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .span(2, 1)
                .exclude(true)
                .applyTo(card);
        headline = addLabel();
        headline.setFont(JFaceResources.managerFor(card)
                .create(FontDescriptor.createFrom(card.getFont()).withStyle(SWT.BOLD)));
        question = addLabel();
        question.setText(Messages.promptName);
        name = new Text(card, SWT.SINGLE | SWT.BORDER);
        name.setTextLimit(LONGEST_NAME);
        name.setMessage(Messages.anonymous);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(0, SWT.DEFAULT)
                .applyTo(name);
        Button ok = new Button(card, SWT.PUSH);
        ok.setText(IDialogConstants.OK_LABEL);
        ok.addListener(SWT.Selection, event -> answer());
        name.addListener(SWT.DefaultSelection, event -> answer());
        // As it is typed, so that closing the window without an answer loses nothing.
        name.addListener(SWT.Modify, event -> take());
        name.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ESCAPE) {
                name.setText(offered);
                answer();
            }
        });
        card.setVisible(false);
    }

    private Label addLabel() {
        Label label = new Label(card, SWT.WRAP);

        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(0, SWT.DEFAULT)
                .applyTo(label);
        return label;
    }

    void open(Palette palette, String text, String lastName, Consumer<String> action) {
        close();
        for (Control control : List.of(card, headline, question)) {
            control.setBackground(palette.tint(palette.gold(), 0.22));
        }

        offered = lastName;
        taken = lastName;
        headline.setText(text);
        name.setText(lastName);
        name.selectAll();
        onName = Optional.of(action);
        show(true);
    }

    boolean isOpen() {
        return onName.isPresent();
    }

    void setFocus() {
        name.setFocus();
    }

    private void answer() {
        close();
        onLeave.run();
    }

    /** Takes the name as it stands. Spaces alone are a keyboard player's last move, and not a name. */
    private void take() {
        String typed = name.getText();
        String answer = typed.isBlank() && !typed.isEmpty() ? offered : typed.strip();
        if (!answer.equals(taken)) {
            taken = answer;
            onName.ifPresent(action -> action.accept(answer));
        }
    }

    void close() {
        onName = Optional.empty();
        show(false);
    }

    private void show(boolean visible) {
        ((GridData) card.getLayoutData()).exclude = !visible;
        card.setVisible(visible);
        card.getParent().layout(true, true);
    }
}
