#include "editor/document/analyser.h"

#include "editor/document/document.h"

#include <algorithm>
#include <chrono>

namespace serpentine {
namespace {

/// Long enough that a run of quick edits starts one analysis.
constexpr std::chrono::milliseconds startDelay{150};

} // namespace

Analyser::Analyser(const Document& document) : document_(document), delay_(this) {
    delay_.setSingleShot(true);
    delay_.setInterval(startDelay);
    connect(&delay_, &QTimer::timeout, this, &Analyser::start);
    connect(&document, &Document::shownChanged, this, &Analyser::restart);
    connect(&document, &Document::boardChanged, this, &Analyser::check);
    check();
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
    findings_ = document_.kit().analysis.findings(document_.board());
    Q_EMIT findingsChanged();
    restart();
}

void Analyser::restart() {
    delay_.stop();
    job_.cancel();
    complete_ = false;
    report_.reset();
    if (active_ && isPlayable() && document_.shown() == document_.board())
        delay_.start();
    Q_EMIT reportChanged();
}

void Analyser::start() {
    const auto show = [this](const Report& report) {
        report_ = report;
        Q_EMIT reportChanged();
    };
    job_.startPosting(
        [kit = &document_.kit(), board = document_.board(),
         show](const BackgroundJob::Cancelled& cancelled, const BackgroundJob::Post& post) {
            const auto publish = [&](Report report) {
                post(std::bind_front(show, std::move(report)));
            };
            kit->analysis.analyse(board, {cancelled, publish});
        },
        [this] {
            complete_ = true;
            Q_EMIT reportChanged();
        });
}

} // namespace serpentine
