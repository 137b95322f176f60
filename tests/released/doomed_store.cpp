// doomed_store FOLDER FATE STEP [ACTION...]: opens a data folder, which migrates it, and then does
// the action. It exits with 0 if the step never came. A step is any write, sync or removal of a
// file: the functions below take the place of the C library's, also for SQLite and Qt.
//
//   kill          It is killed at that step.
//   kill-at-sync  The same, but writes are not counted.
//   fill          The disk is full from then on.
//   fail-syncs    Syncs fail from then on, as they do on a network drive that is full.

#include "app/data/deletions.h"
#include "app/data/files/backups.h"
#include "app/data/players/player_changes.h"
#include "resources/files/file_writing.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace {

long stepsLeft = -1;
bool kills = false;
bool countsWrites = true;
bool failsSyncs = false;

/// Whether the disk is full.
bool step() {
    if (stepsLeft > 0)
        --stepsLeft;
    if (stepsLeft == 0 && kills)
        std::raise(SIGKILL);
    return stepsLeft == 0;
}

bool refuses(int file) {
    struct stat status{};
    if (!countsWrites || fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || !step())
        return false;
    errno = ENOSPC;
    return true;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

[[gnu::visibility("default")]] ssize_t write(int file, const void* bytes, size_t count) {
    return refuses(file) ? -1 : syscall(SYS_write, file, bytes, count);
}

[[gnu::visibility("default")]] ssize_t pwrite64(int file, const void* bytes, size_t count,
                                                off64_t at) {
    return refuses(file) ? -1 : syscall(SYS_pwrite64, file, bytes, count, at);
}

// A kill loses nothing that was written, so there is no need to wait for the disk.
[[gnu::visibility("default")]] int fdatasync(int /*file*/) {
    if (!step() || !failsSyncs)
        return 0;
    errno = EDQUOT;
    return -1;
}

[[gnu::visibility("default")]] int unlink(const char* path) noexcept {
    step();
    return static_cast<int>(syscall(SYS_unlinkat, AT_FDCWD, path, 0));
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

int main(int argc, char* argv[]) {
    using namespace serpentine;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString& fate = arguments.at(2);
    kills = fate.startsWith(u"kill");
    failsSyncs = fate == u"fail-syncs";
    countsWrites = fate == u"kill" || fate == u"fill";
    stepsLeft = arguments.at(3).toInt();

    if (auto store = Store::open(UserFolders(arguments.at(1)))) {
        const QString one = arguments.value(5);
        const QString other = arguments.value(6);
        const QMap<QString, std::function<bool()>> actions{
            {"", [] { return true; }},
            {"backup", [&] { return !!backups::write(*store, one); }},
            {"merge", [&] { return !!players::merge(*store, one, other); }},
            {"remove", [&] { return !!deletions::removePlayer(*store, one); }},
            {"rename", [&] { return !!players::rename(*store, one, other); }},
            {"reset", [&] { return !!deletions::reset(*store, {}, true); }},
            {"restore", [&] { return !!backups::restore(*store, one); }},
            {"undo", [&] { return !!deletions::undo(*store, UndoSeries::Players); }},
            {"write", [&] { return bool(writeText(one, "new")); }}};
        actions[arguments.value(4)]();
    }
    return std::exchange(stepsLeft, -1) == 0 ? 1 : 0;
}
