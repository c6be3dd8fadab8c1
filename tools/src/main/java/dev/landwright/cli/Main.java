package dev.landwright.cli;

import dev.landwright.cli.archive.ClassArchive;
import dev.landwright.cli.authoring.CheckCommand;
import dev.landwright.cli.authoring.DiffCommand;
import dev.landwright.cli.authoring.InitCommand;
import dev.landwright.cli.authoring.SchemaCommand;
import dev.landwright.cli.authoring.ServeCommand;
import dev.landwright.cli.authoring.StudioCommand;
import dev.landwright.cli.authoring.TablesCommand;
import dev.landwright.cli.authoring.TestCommand;
import dev.landwright.cli.authoring.TranslateCommand;
import dev.landwright.cli.citadel.CitadelCommand;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.Output;
import dev.landwright.cli.play.DossierCommand;
import dev.landwright.cli.play.PlayCommand;
import dev.landwright.cli.world.ExplainCommand;
import dev.landwright.cli.world.ExportCommand;
import dev.landwright.cli.world.FactsCommand;
import dev.landwright.cli.world.GenerateCommand;
import dev.landwright.cli.world.SweepCommand;
import dev.landwright.cli.world.ValidateCommand;
import dev.landwright.engine.Engine;
import dev.landwright.engine.JavaRuntime;
import dev.landwright.problem.ProblemException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ScopeType;

/** Exits with 0 on success, with 1 for a faulty pack or world or a failed test, and with 2 for wrong usage. */
@Command(
        name = "landwright",
        description = "Turns terrain and rule files into a world for a strategy game.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        usageHelpWidth = 100)
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            InitCommand.class,
            GenerateCommand.class,
            ValidateCommand.class,
            ExportCommand.class,
            CheckCommand.class,
            TestCommand.class,
            ExplainCommand.class,
            DossierCommand.class,
            PlayCommand.class,
            FactsCommand.class,
            SweepCommand.class,
            DiffCommand.class,
            TablesCommand.class,
            SchemaCommand.class,
            TranslateCommand.class,
            CitadelCommand.class,
            CompletionCommand.class,
            StudioCommand.class,
            ServeCommand.class,
            CommandLine.HelpCommand.class);

    /** These speak of the other commands. */
    private static final Set<Class<?>> OVERVIEWS = Set.of(CompletionCommand.class, CommandLine.HelpCommand.class);

    /** These need their rules as soon as the pack is read, so another core starts Drools meanwhile. */
    private static final Set<String> RUNNING_RULES = Set.of("validate", "test", "explain", "dossier", "play");

    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        try {
            JavaRuntime.check();
            if (args.length > 0 && RUNNING_RULES.contains(args[0])) {
                ForkJoinPool.commonPool().execute(Engine::prepare);
            }
            int exitCode = run(utf8(new StandardOutput()), utf8(System.err), args);
            ClassArchive.renewLater();
            System.exit(exitCode);
        } catch (ProblemException unfitRuntime) {
            System.err.println(unfitRuntime.getMessage());
            System.exit(1);
        } catch (OutOfMemoryError exhausted) {
            System.err.println(
                    "This needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of memory that Java was given. Use a smaller map or fewer Locations, or set for example LANDWRIGHT_OPTS=-Xmx4g.");
            System.exit(1);
        }
    }

    /** Runs one command line and returns its exit code. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        int exitCode = withExampleHeadings(commandLine(args))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(new Reporter())
                .execute(args);
        if (out.checkError()) {
            err.println("Cannot write the result to standard output. The disk may be full.");
            exitCode = Math.max(1, exitCode);
        }
        err.flush();
        return exitCode;
    }

    /** Describing every command to the parser takes a tenth of a second, so one that is named stands alone. */
    private static CommandLine commandLine(String... args) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(each -> args.length > 0
                        && each.getAnnotation(Command.class).name().equals(args[0])
                        && !OVERVIEWS.contains(each))
                .limit(1)
                .toList();
        CommandLine line = new CommandLine(new Main());
        for (Class<?> command : named.isEmpty() ? COMMANDS : named) {
            line.addSubcommand(command);
        }
        return line;
    }

    /** Each line of a command's footer is an example. */
    private static CommandLine withExampleHeadings(CommandLine command) {
        UsageMessageSpec usage = command.getCommandSpec().usageMessage();
        if (usage.footer().length > 0) {
            usage.footerHeading(usage.footer().length == 1 ? "%nExample:%n" : "%nExamples:%n");
        }
        for (CommandLine inner : command.getSubcommands().values()) {
            withExampleHeadings(inner);
        }
        return command;
    }

    /** Not a lambda: one that names a class of picocli keeps that class out of the class-data archive. */
    private static final class Reporter implements CommandLine.IExecutionExceptionHandler {
        @Override
        public int handleExecutionException(Exception failure, CommandLine command, CommandLine.ParseResult parsed)
                throws Exception {
            if (failure instanceof ProblemException fault) {
                Output.of(command.getCommandSpec(), parsed.originalArgs().contains("--json"))
                        .problems(fault.problems());
                return 1;
            }
            if (failure instanceof Misuse) {
                return command.getParameterExceptionHandler()
                        .handleParseException(
                                new CommandLine.ParameterException(command, failure.getMessage()),
                                parsed.originalArgs().toArray(String[]::new));
            }
            throw failure;
        }
    }

    private static PrintWriter utf8(OutputStream stream) {
        return new PrintWriter(stream, true, StandardCharsets.UTF_8);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"landwright " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
