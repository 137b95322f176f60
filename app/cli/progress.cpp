#include "app/cli/progress.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"

#include <QElapsedTimer>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace serpentine::cli {
namespace {

constexpr int repaintMilliseconds = 250;

} // namespace

Progress::Progress(QString task, qint64 total) : task_(std::move(task)), total_(total) {
    if (isatty(fileno(stderr)) != 0)
        painter_.add([this] { showUntilFinished(); });
}

Progress::~Progress() {
    finished_.release();
    painter_.waitForDone();
}

void Progress::showUntilFinished() {
    QElapsedTimer clock;
    clock.start();
    QString line;
    while (!finished_.tryAcquire(1, repaintMilliseconds)) {
        const QString seconds = countText(clock.elapsed() / 1000);
        //: A task such as "Solving…", how much of it is done, and the seconds so far.
        line = total_ > 1 ? Cli::tr("%1 %2 of %3, %4 s")
                                .arg(task_, countText(done_), countText(total_), seconds)
                          : Cli::tr("%1 %2 s").arg(task_, seconds);
        showForNow(line);
    }
    if (!line.isEmpty())
        showForNow(line.fill(u' '));
}

} // namespace serpentine::cli
