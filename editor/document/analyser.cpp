#include "editor/document/analyser.h"

#include "editor/document/document.h"

#include <QPromise>
#include <QtConcurrentRun>

#include <algorithm>
#include <chrono>

namespace serpentine {
namespace {

/// Long enough that a run of quick edits starts one analysis.
constexpr std::chrono::milliseconds startDelay{150};
constexpr int idleThreadMilliseconds = 1000;

} // namespace

Analyser::Analyser(const Document& document) : document_(document), delay_(this) {
    coordinator_.setMaxThreadCount(1);
    for (QThreadPool* pool : {&coordinator_, &workers_}) {
        pool->setThreadPriority(QThread::LowPriority);
        pool->setExpiryTimeout(idleThreadMilliseconds);
    }
    delay_.setSingleShot(true);
    delay_.setInterval(startDelay);
    connect(&delay_, &QTimer::timeout, this, &Analyser::start);
    connect(&document, &Document::shownChanged, this, &Analyser::restart);
    connect(&document, &Document::boardChanged, this, &Analyser::check);
    check();
}

Analyser::~Analyser() {
    stop();
}

void Analyser::setActive(bool active) {
    active_ = active;
    if (!complete_)
        restart();
}

bool Analyser::isPlayable() const {
    return std::ranges::none_of(findings_, &Finding::preventsPlay);
}

void Analyser::check() {
    findings_ = document_.kit().findings(document_.board());
    Q_EMIT findingsChanged();
    restart();
}

void Analyser::restart() {
    stop();
    complete_ = false;
    report_.reset();
    if (active_ && isPlayable() && document_.shown() == document_.board())
        delay_.start();
    Q_EMIT reportChanged();
}

void Analyser::start() {
    // A watcher for each run: once it is disconnected, no stale result can arrive.
    watcher_ = new QFutureWatcher<Report>(this);
    connect(watcher_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        report_ = watcher_->resultAt(index);
        Q_EMIT reportChanged();
    });
    connect(watcher_, &QFutureWatcherBase::finished, this, [this] {
        stop();
        complete_ = true;
        Q_EMIT reportChanged();
    });
    const auto analyse = [kit = &document_.kit(), board = document_.board(),
                          workers = &workers_](QPromise<Report>& promise) {
        kit->analyse(board, {*workers, [&promise] { return promise.isCanceled(); },
                             [&promise](Report report) { promise.addResult(std::move(report)); }});
    };
    watcher_->setFuture(QtConcurrent::run(&coordinator_, analyse));
}

void Analyser::stop() {
    delay_.stop();
    if (!watcher_)
        return;
    watcher_->disconnect(this);
    watcher_->cancel();
    watcher_->deleteLater();
    watcher_ = nullptr;
}

} // namespace serpentine
