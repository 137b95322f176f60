// doomed_migration FOLDER kill|fill STEP: migrates a data folder. At that step it is killed, or the
// disk is full from then on. A step is any write, sync or removal of a file: the functions below
// take the place of the C library's, also for SQLite and Qt. It exits with 0 if the step never
// came.

#include "app/players/roster.h"
#include "app/scores/score_store.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace {

long stepsLeft = -1;
bool kills = false;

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
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || !step())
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
    step();
    return 0;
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
    kills = arguments.at(2) == u"kill";
    stepsLeft = arguments.at(3).toInt();

    if (const auto store = ScoreStore::open(arguments.at(1)))
        Roster(UserFolders(arguments.at(1))).welcome(*store->players());
    return std::exchange(stepsLeft, -1) == 0 ? 1 : 0;
}
