package minesweeper.app.keys;

import java.text.Collator;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.IParameter;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;

/** The commands that a player can run by name and give a key. */
public final class CommandList {
    private static final String CATEGORY = "minesweeper.commands";

    private CommandList() {}

    /** Returns the game's commands, and those of plug-ins that have a key in it, in the order of their names. */
    public static List<ParameterizedCommand> all(KeyMap keys) {
        Command[] defined =
                PlatformUI.getWorkbench().getService(ICommandService.class).getDefinedCommands();
        Stream<ParameterizedCommand> plain = Arrays.stream(defined)
                .filter(CommandList::isOffered)
                .map(command -> new ParameterizedCommand(command, null));
        return Stream.concat(plain, keys.commands().stream())
                .distinct()
                .sorted(Comparator.comparing(CommandList::name, Collator.getInstance()))
                .toList();
    }

    public static String name(ParameterizedCommand command) {
        try {
            return LegacyActionTools.removeMnemonics(command.getName()).replace("…", "");
        } catch (NotDefinedException gone) {
            return command.getId();
        }
    }

    private static boolean isOffered(Command command) {
        try {
            IParameter[] parameters = command.getParameters();
            return command.getCategory().getId().equals(CATEGORY)
                    && (parameters == null || Stream.of(parameters).allMatch(IParameter::isOptional));
        } catch (NotDefinedException gone) {
            return false;
        }
    }
}
