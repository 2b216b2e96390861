package minesweeper.ui.services.widgets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import minesweeper.engine.text.Texts;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** The system's file dialogs, which start in the folder last used. */
public final class FileChooser {
    private static final Texts TEXTS = Texts.of(FileChooser.class);

    private static String folder = System.getProperty("user.home");

    /** A type of file, with its extension in lower case and without the dot. */
    public record Type(String name, String extension) {
        private String label() {
            return name.isEmpty() ? "*." + extension : name + " (*." + extension + ")";
        }
    }

    private FileChooser() {}

    /** Asks for files of a kind. The style is {@link SWT#SINGLE} or {@link SWT#MULTI}. */
    public static List<Path> open(Shell shell, String title, int style, String kind, List<String> extensions) {
        FileDialog dialog = dialog(shell, SWT.OPEN | style, title);
        String readable = extensions.stream()
                .map(extension -> "*." + extension + ";*." + extension.toUpperCase(Locale.ROOT))
                .collect(Collectors.joining(";"));
        dialog.setFilterExtensions(readable, "*");
        dialog.setFilterNames(kind, TEXTS.get("allFiles"));
        if (dialog.open() == null) {
            return List.of();
        }
        folder = dialog.getFilterPath();
        return Arrays.stream(dialog.getFileNames())
                .map(Path.of(folder)::resolve)
                .toList();
    }

    public static Optional<Path> folder(Shell shell, String title) {
        DirectoryDialog dialog = new DirectoryDialog(shell);
        dialog.setText(title);
        dialog.setFilterPath(folder);
        Optional<Path> chosen = Optional.ofNullable(dialog.open()).map(Path::of);
        chosen.ifPresent(path -> folder = path.toString());
        return chosen;
    }

    /** Asks where to save a file of the one type that there is for it. */
    public static Optional<Path> save(Shell shell, String title, String name, Type type) {
        return saveAs(shell, title, name, List.of(type), file -> false);
    }

    /** Asks where to save a file whose types need no other name than their extensions. */
    public static Optional<Path> save(
            Shell shell, String title, String name, List<String> extensions, Predicate<Path> namesItsType) {
        return saveAs(
                shell,
                title,
                name,
                extensions.stream().map(extension -> new Type("", extension)).toList(),
                namesItsType);
    }

    /**
     * Asks where to save, and adds the chosen type's extension to a name that has none of those offered.
     *
     * @param namesItsType whether a name asks for a type that is not offered. It is left alone, for the writer to refuse
     */
    public static Optional<Path> saveAs(
            Shell shell, String title, String name, List<Type> types, Predicate<Path> namesItsType) {
        List<String> extensions = types.stream().map(Type::extension).toList();
        FileDialog dialog = dialog(shell, SWT.SAVE, title);
        dialog.setOverwrite(true);
        String offered = "." + extensions.get(0);
        dialog.setFileName(name + offered);
        dialog.setFilterNames(types.stream().map(Type::label).toArray(String[]::new));
        dialog.setFilterExtensions(
                extensions.stream().map(extension -> "*." + extension).toArray(String[]::new));
        String typed = dialog.open();
        if (typed == null) {
            return Optional.empty();
        }
        folder = dialog.getFilterPath();
        int chosen = Math.max(0, dialog.getFilterIndex());
        // GTK leaves the name alone when another type is chosen, and its extension must not overrule that type.
        boolean stale = chosen > 0 && typed.endsWith(offered);
        boolean known = namesItsType.test(Path.of(typed))
                || extensions.stream()
                        .anyMatch(extension -> typed.toLowerCase(Locale.ROOT).endsWith("." + extension));
        if (known && !stale) {
            return Optional.of(Path.of(typed));
        }
        String stem = stale ? typed.substring(0, typed.length() - offered.length()) : typed;
        Path completed = Path.of(stem + "." + extensions.get(chosen));
        // The dialog asked about the name as typed, not about this one.
        String question = TEXTS.get("replaceFile", completed);
        boolean free = !Files.exists(completed)
                || FittingMessage.ask(
                                shell, title, question, 0, IDialogConstants.OK_LABEL, IDialogConstants.CANCEL_LABEL)
                        == 0;
        return free ? Optional.of(completed) : Optional.empty();
    }

    private static FileDialog dialog(Shell shell, int style, String title) {
        FileDialog dialog = new FileDialog(shell, style);
        dialog.setText(title);
        dialog.setFilterPath(folder);
        return dialog;
    }
}
