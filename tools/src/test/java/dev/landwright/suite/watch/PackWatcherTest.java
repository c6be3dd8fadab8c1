package dev.landwright.suite.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.landwright.pack.load.StackPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class PackWatcherTest {
    @TempDir
    Path pack;

    @Test
    void noticesRenamesBurstsAndNewFoldersButNoSaveThatChangesNothing() throws Exception {
        Path manifest = Files.createDirectory(pack.resolve("content")).resolve("pack.yaml");
        Files.writeString(manifest, "first");
        CompletableFuture<Boolean> afterTheLastChange;
        try (PackWatcher watcher = new PackWatcher(new StackPaths(pack, List.of()))) {
            Path draft = Files.writeString(manifest.resolveSibling(".pack.yaml.swp"), "second");
            Files.move(draft, manifest, StandardCopyOption.REPLACE_EXISTING);
            assertThat(watcher.awaitChange()).isTrue();

            Path rule = Files.createDirectories(pack.resolve("rules/gates")).resolve("new.drl");
            Files.writeString(rule, "new");
            assertThat(watcher.awaitChange()).isTrue();

            for (int save = 1; save <= 20; save++) {
                Files.writeString(rule, "save " + save);
            }
            assertThat(watcher.awaitChange()).isTrue();

            Files.writeString(rule, "save 20");
            Files.writeString(rule.resolveSibling("new.drl~"), "backup");
            afterTheLastChange = CompletableFuture.supplyAsync(() -> await(watcher));
            Thread.sleep(400);
        }
        assertThat(afterTheLastChange.get()).isFalse();
    }

    @Test
    void followsAFolderThatGoesAndComesBackOrIsReplaced() throws Exception {
        Path folder = written(pack.resolve("game/mod"), "first");
        try (PackWatcher watcher = new PackWatcher(new StackPaths(folder, List.of()))) {
            MoreFiles.deleteRecursively(folder.getParent(), RecursiveDeleteOption.ALLOW_INSECURE);
            assertThat(watcher.awaitChange()).isTrue();
            assertThatThrownBy(watcher.last().files()::get).hasMessageContaining("There is no such folder.");

            awaitText(watcher, folder, "back");
            awaitText(watcher, folder, "saved");

            Files.move(folder, folder.resolveSibling("old"));
            Files.move(written(folder.resolveSibling("new"), "saved"), folder);
            awaitText(watcher, folder, "saved in the new one");
        }
    }

    private static void awaitText(PackWatcher watcher, Path folder, String text) throws Exception {
        written(folder, text);
        assertThat(watcher.awaitChange()).isTrue();
        assertThat(watcher.last().files().get().catalogs().get(0).text()).isEqualTo(text);
    }

    private static Path written(Path folder, String manifest) throws Exception {
        Files.writeString(Files.createDirectories(folder.resolve("content")).resolve("pack.yaml"), manifest);
        return folder;
    }

    private static boolean await(PackWatcher watcher) {
        try {
            return watcher.awaitChange();
        } catch (InterruptedException stopped) {
            throw new AssertionError(stopped);
        }
    }
}
