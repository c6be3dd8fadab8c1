package dev.landwright.studio;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A mod of the built-in pack on disk, which tests edit as an author would. */
record ModFolder(Path path) {
    static final String RULES = "rules/mod.drl";

    static ModFolder in(Path path) throws IOException {
        ModFolder mod = new ModFolder(path);
        mod.save("content/pack.yaml", "pack: {id: mod, name: \"<i>Mod</i>\", base: built-in}\n");
        mod.save(RULES, "");
        return mod;
    }

    static String forbidding(String template, String condition) {
        return "rule \"Ban\"\nwhen\n    $l : Location(" + condition + ")\nthen\n    placement.forbid($l, \"" + template
                + "\");\nend\n";
    }

    /** As careful editors do: to another file, which is then renamed. */
    void save(String file, String text) throws IOException {
        Path target = path.resolve(file);
        Files.createDirectories(target.getParent());
        Path draft = Files.writeString(target.resolveSibling(target.getFileName() + ".tmp"), text);
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }
}
