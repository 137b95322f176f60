#pragma once

#include <QThread>

#include <functional>

/// The one source of threads. Most code uses it through a BackgroundJob or a JobQueue.
namespace serpentine::executor {

/// Runs `work` on another thread. The program waits for it before it quits.
void run(std::function<void()> work);

/// The same for work that may hang in a call to the system, and must not keep the program alive.
void runDetached(std::function<void()> work);

/// Calls `work(index)` for each index below `count`, on this thread and others, and waits for all.
void parallelFor(int count, const std::function<void(int)>& work,
                 int threadCount = QThread::idealThreadCount());

/// Waits for all that `run` has been given.
void waitForDone();

} // namespace serpentine::executor
